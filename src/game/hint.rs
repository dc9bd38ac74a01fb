//! A best move, and the plainest true reason for it.

use super::{
    Position, Square,
    minimax::{Verdict, best_moves, value_of},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub square: Square,
    pub reason: Reason,
}

/// In the order in which they are preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Wins,
    Blocks,
    Forks,
    ForcesWin,
    PreventsFork,
    HoldsDraw,
    LastsLongest,
}

impl Hint {
    /// `None` once the round is over.
    pub fn for_position(position: Position) -> Option<Self> {
        let best = best_moves(position);
        // Against a fork all moves lose equally fast, and a block is the natural one.
        let candidates = (best & position.blocks()).or(best);
        candidates
            .into_iter()
            .map(|square| Self { square, reason: reason(position, square) })
            .min_by_key(|hint| hint.reason)
    }
}

fn reason(position: Position, square: Square) -> Reason {
    match value_of(position, square).verdict() {
        Verdict::Loss => Reason::LastsLongest,
        _ if position.wins().contains(square) => Reason::Wins,
        _ if position.blocks().contains(square) => Reason::Blocks,
        _ if position.forks().contains(square) => Reason::Forks,
        Verdict::Win => Reason::ForcesWin,
        // A move that draws leaves no fork, so it prevents any that was on.
        Verdict::Draw if !position.passed().forks().is_empty() => Reason::PreventsFork,
        Verdict::Draw => Reason::HoldsDraw,
    }
}
