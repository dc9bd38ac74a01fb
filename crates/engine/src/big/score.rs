//! The search's scale of scores, on which estimates and proofs never overlap.

use crate::{
    prospect::{Prospect, Verdict},
    think::Worth,
    weights::squash,
};

/// For the side to move. A win is `WON` less the plies from the root to its line.
pub type Score = i32;

pub const WON: Score = 30_000;
pub const LARGEST_ESTIMATE: Score = 5_000;
const SLOWEST_WIN: Score = 20_000;

/// An estimate is this many times the sum that `squash` turns into a value.
pub const SCALE: f32 = 520.0;
/// An estimate never looks certain.
pub const SUREST_ESTIMATE: f32 = 0.97;

pub fn is_win(score: Score) -> bool {
    score >= SLOWEST_WIN
}

pub fn is_loss(score: Score) -> bool {
    is_win(-score)
}

pub fn is_decided(score: Score) -> bool {
    is_win(score.abs())
}

/// The side to move at `ply` completes a line in `moves` of its own.
pub fn win_in(moves: i32, ply: i32) -> Score {
    WON - ply - (2 * moves - 1)
}

/// The other side does.
pub fn loss_in(moves: i32, ply: i32) -> Score {
    -win_in(moves, ply + 1)
}

/// The most moves that a win from `ply` may take, if it is to beat `score`.
pub fn moves_to_beat(score: Score, ply: i32) -> i32 {
    (WON - ply - score) / 2
}

/// The same win or loss, counted from `plies` further on.
pub fn seen_later(score: Score, plies: i32) -> Score {
    if is_decided(score) { score + score.signum() * plies } else { score }
}

/// What a score at the root says. An exact one that is neither a win nor a loss is a draw.
pub fn worth(score: Score, is_exact: bool) -> Worth {
    if is_decided(score) {
        let verdict = Verdict::of_sign(score.signum() as i8);
        Worth::Proven(Prospect { verdict, moves: ((WON - score.abs()) as usize).div_ceil(2) })
    } else if is_exact {
        Worth::Proven(Prospect { verdict: Verdict::Draw, moves: 0 })
    } else {
        Worth::Estimate(squash(score as f32 / SCALE).clamp(-SUREST_ESTIMATE, SUREST_ESTIMATE))
    }
}
