//! A position as the network's trainer needs it.

use rules::{Big, Point};

use super::{
    board::{Board, Lore},
    budget::Budget,
    cells::Cell,
    crossing::Threat,
    forcing::{self, Means},
    network::lines_of,
    score::SCALE,
    search::{LONGEST_RUN_OF_FOURS, NODES_FOR_FOURS},
    weights::APPEAL_PER_NAT,
};

pub struct Sight {
    /// The board's own, in the units of the value's sum.
    pub estimate: f32,
    pub cells: Box<[SeenCell]>,
    /// The index among `cells` of the move that the search chose.
    pub best: Option<usize>,
}

/// One that is near the action. Millions are kept, so it is small.
pub struct SeenCell {
    cell: Cell,
    /// For the side to move, and for the other.
    pub crossings: [u16; 2],
    /// Whether it counts in its lines, for each of them.
    pub is_near: [bool; 2],
    /// Whether the search would try it.
    pub is_a_move: bool,
    appeal: i16,
}

impl SeenCell {
    pub fn lines(&self) -> [usize; 4] {
        lines_of(self.cell)
    }

    /// The board's own, in nats.
    pub fn appeal(&self) -> f32 {
        f32::from(self.appeal) / APPEAL_PER_NAT as f32
    }
}

impl Sight {
    /// `None` where the search never asks the network, as fours decide the next move. The `recent` moves have the last first.
    pub(super) fn of(position: Big, lore: &Lore, recent: [Option<Point>; 2], best: Point) -> Option<Self> {
        let mut board = Board::new(position, lore);
        let (sides, fours) = ([board.turn, !board.turn], Means { moves: LONGEST_RUN_OF_FOURS, threes: 0 });
        if board.has(!board.turn, Threat::Win)
            || forcing::win(&board, fours, &mut Budget::of_nodes(NODES_FOR_FOURS)).is_some()
        {
            return None;
        }
        board.recent = recent.map(|point| point.map_or(Cell::NOWHERE, Cell::of));
        let moves =
            if board.has(!board.turn, Threat::DoubleFour) { board.defences() } else { board.near_cells() };
        let seen = |cell| SeenCell {
            cell,
            crossings: sides.map(|mark| board.crossing(cell, mark)),
            is_near: sides.map(|mark| board.cells(mark, Threat::Near).contains(cell)),
            is_a_move: moves.contains(cell),
            appeal: board.appeal(cell) as i16,
        };
        let cells: Box<[_]> = board.near_cells().map(seen).collect();
        let best = cells.iter().position(|seen| seen.cell == Cell::of(best) && seen.is_a_move);
        Some(Self { estimate: board.estimate() as f32 / SCALE, cells, best })
    }
}
