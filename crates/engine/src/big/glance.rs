//! Orders moves by their looks alone, which is all that the weaker levels do.

use rules::{Big, Grid};

use super::{
    board::Board,
    cells::{Cell, Cells},
    moves::Moves,
    network::Network,
};
use crate::opponent::{Dice, pick};

/// A move further than this from every mark is far from the action.
const NEARBY: u8 = 2;
/// More than looks and whim can make up for, short of a win or a block.
const FAR_PENALTY: i32 = 2_000;
/// Too little to outweigh a win or a block.
const MOST_CORRECTION: i32 = 1_000;

#[derive(Clone, Copy)]
pub struct Glance {
    /// How often it notices what the other side is up to, in percent of its moves.
    pub alertness: usize,
    /// The most that chance adds to a move's appeal.
    pub whim: usize,
}

impl Glance {
    /// Chance only breaks ties.
    pub const CAREFUL: Self = Self { alertness: 100, whim: 4 };

    /// Every legal move, or on an empty board those in the middle; the most appealing first.
    pub fn order(
        self,
        position: Big,
        board: &Board,
        network: Option<&Network>,
        dice: &mut Dice,
    ) -> Vec<Cell> {
        let marks: Vec<_> =
            position.places().map(Cell::of).filter(|&cell| !board.empty.contains(cell)).collect();
        let cells = if marks.is_empty() { middle(board, position.columns() as u8) } else { board.empty };
        let is_alert = pick(100, dice) < self.alertness;
        let (learned, near) = (network.map(|network| (network, network.lines(board))), board.near_cells());
        let rank = |cell: Cell| {
            let learned = learned.as_ref().filter(|_| near.contains(cell));
            let correction = learned.map_or(0, |(network, lines)| {
                network.appeal(board, lines, cell).clamp(-MOST_CORRECTION, MOST_CORRECTION)
            });
            let looks = if is_alert { board.appeal(cell) + correction } else { board.attack(cell) };
            let is_far = marks.iter().all(|mark| mark.distance(cell) > NEARBY);
            looks + pick(self.whim, dice) as i32 - FAR_PENALTY * i32::from(is_far)
        };
        Moves::new(cells, rank).map(|(cell, _)| cell).collect()
    }
}

/// The four cells in the middle of an even board, or the nine of an odd one.
fn middle(board: &Board, size: u8) -> Cells {
    let mut cells = Cells::default();
    let is_central = |along: u8| (2 * along + 1).abs_diff(size) <= 2;
    board
        .empty
        .filter(|cell| is_central(cell.row()) && is_central(cell.column()))
        .for_each(|cell| cells.toggle(cell));
    cells
}
