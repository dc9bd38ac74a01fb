//! The move of someone who only takes what is there.

use rand::RngExt;

use super::{
    bits::{any_member, completing, prefer},
    position::{Position, Step},
};
use crate::opponent::Dice;

/// Wins the round or a board if it can, and never looks at the reply.
pub fn greedy_step(position: &Position, dice: &mut Dice) -> Step {
    let boards = prefer(prefer(position.playable, position.mover.decisive()), position.mover.takeable);
    let board = any_member(boards, dice.random());
    let squares = prefer(position.empty_squares(board), completing(position.marks(position.mover, board)));
    Step::new(board, any_member(squares, dice.random()))
}
