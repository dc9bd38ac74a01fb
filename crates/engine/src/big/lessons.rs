//! A position as the trainer needs it: the weights that bear on its worth, and on each move's appeal.

use rules::{Big, Point};

use super::{
    board::{Board, Lore},
    cells::Cell,
    crossing::Threat,
    weights::{ATTACK, DEFENCE, TO_MOVE, WAITING},
};

pub struct Lesson {
    /// Each weight of its estimate, with how often it counts.
    pub worth: Vec<(u16, i16)>,
    /// The four weights of each move that is near the action, the best move's first. Empty if that one is far.
    pub moves: Vec<[u16; 4]>,
}

impl Lesson {
    /// `None` where the search needs no estimate, as a line is about to be made or blocked. The `recent` moves have the last first.
    pub(super) fn of(position: Big, lore: &Lore, recent: [Option<Point>; 2], best: Point) -> Option<Self> {
        let mut board = Board::new(position, lore);
        let (mover, best) = (board.turn, Cell::of(best));
        if board.has(mover, Threat::DoubleFour)
            || board.has(mover, Threat::Win)
            || board.has(!mover, Threat::Win)
        {
            return None;
        }
        board.recent = recent.map(|point| point.map_or(Cell::NOWHERE, Cell::of));
        let class = |cell, mark| usize::from(board.merit(cell, mark).class);
        let mut counted: Vec<_> = board
            .empty
            .flat_map(|cell| [(TO_MOVE, class(cell, mover), 1), (WAITING, class(cell, !mover), -1)])
            .collect();
        // A dead cell is worth what a taken one is.
        counted.retain(|&(_, class, _)| class > 0);
        counted.sort_unstable();
        let worth = counted
            .chunk_by(|one, other| one == other)
            .map(|same| ((same[0].0 + same[0].1) as u16, same[0].2 * same.len() as i16));
        let weights_of = |cell| {
            let [theirs, own] = board.nearness(cell);
            [ATTACK + class(cell, mover), DEFENCE + class(cell, !mover), theirs, own]
                .map(|index| index as u16)
        };
        let near = board.near_cells();
        let moves =
            [best].into_iter().chain(near.filter(|&cell| cell != best)).filter(|_| near.contains(best));
        Some(Self {
            worth: worth.chain([(board.standing() as u16, 1)]).collect(),
            moves: moves.map(weights_of).collect(),
        })
    }
}
