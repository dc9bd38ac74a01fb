//! How selective the search is. Self-play uses these too, so a change also changes what training makes.

use super::score::Score;

/// How much an estimate may plausibly change: at all, and with each ply of depth.
const SWING: Score = 20;
const SWING_PER_PLY: Score = 80;
/// Likewise, for a move that threatens nothing.
const QUIET_GAIN: Score = 120;
const QUIET_GAIN_PER_PLY: Score = 70;
/// In eighths of a move.
const BREADTH: i32 = 28;
const BREADTH_PER_PLY: i32 = 14;
/// How far a move's appeal may be below the best one's.
const GAP: i32 = 300;
const GAP_PER_PLY: i32 = 50;
/// In 256ths of a ply: for any late move, for its lateness and the depth, for each 64 of its gap, and back for a threat.
const REDUCTION: i32 = 60;
const REDUCTION_BY_ORDER: i32 = 28;
const REDUCTION_BY_GAP: i32 = 50;
const REDUCTION_OF_THREATS: i32 = 100;
const REDUCTION_IF_BEHIND: i32 = 100;
/// A side that is this far ahead may pass, to see whether it would still be.
const LEAD_TO_PASS: Score = 40;

pub fn swing(depth: i32) -> Score {
    SWING + SWING_PER_PLY * depth
}

pub fn quiet_gain(depth: i32) -> Score {
    QUIET_GAIN + QUIET_GAIN_PER_PLY * depth
}

/// How many moves are worth trying with `depth` to go.
pub fn breadth(depth: i32) -> usize {
    ((BREADTH + BREADTH_PER_PLY * depth + depth * depth) / 8) as usize
}

pub fn widest_gap(depth: i32) -> i32 {
    GAP + GAP_PER_PLY * depth
}

/// How much less deep a move is searched, for having `tried` others before it and `gap` less appeal than the best.
pub fn reduction(depth: i32, tried: usize, gap: i32, is_threat: bool, is_behind: bool) -> i32 {
    let lateness = ((depth * depth + 1).ilog2() * (tried * tried + 1).ilog2()) as i32 / 2;
    let by_looks = REDUCTION_BY_GAP * gap / 64 - REDUCTION_OF_THREATS * i32::from(is_threat);
    (REDUCTION + REDUCTION_BY_ORDER * lateness + by_looks + REDUCTION_IF_BEHIND * i32::from(is_behind)).max(0)
        / 256
}

/// The depth at which to search a pass, if one is worth trying.
pub fn depth_of_pass(depth: i32, lead: Score) -> Option<i32> {
    (depth >= 3 && lead >= LEAD_TO_PASS).then_some(depth - 3 - depth / 4)
}
