//! The move of someone who only takes what is there.

use rand::RngExt;

use super::{
    bits::{any_member, completing, prefer},
    position::{Position, Step},
};
use crate::opponent::{Dice, pick};

/// Takes a board on `attention` percent of its chances, and the round on twice as many. It never looks at the reply.
pub fn greedy_step(position: &Position, attention: usize, dice: &mut Dice) -> Step {
    let (roll, winning) = (pick(100, dice), position.playable & position.mover.decisive());
    let takes = roll < if winning == 0 { attention } else { 2 * attention };
    let noticed = |wanted| if takes { wanted } else { 0 };
    let boards = prefer(prefer(position.playable, noticed(winning)), noticed(position.mover.takeable));
    let board = any_member(boards, dice.random());
    let taking = noticed(completing(position.marks(position.mover, board)));
    Step::new(board, any_member(prefer(position.empty_squares(board), taking), dice.random()))
}
