//! What the learned weights of the big boards stand for, and where each is in their list.

use super::{
    cells::Cell,
    pattern::Pattern::{self, OpenFour},
    score::Score,
};

/// The patterns that are told apart. A whole line counts as the best of them.
pub const KINDS: usize = OpenFour as usize + 1;
/// The ways in which four of them can cross on a cell, in any order.
pub const CLASSES: usize = KINDS * (KINDS + 1) * (KINDS + 2) * (KINDS + 3) / 24;
/// Rows and columns apart, each up to `FAR`.
pub const OFFSETS: usize = (FAR + 1) * (FAR + 1);
const FAR: usize = 5;
/// The sets of threats that the two sides may have at hand.
pub const STANDINGS: usize = 256;

/// The first four tables go by an empty cell's class. These are its worth to the side to move and to the other,
pub const TO_MOVE: usize = 0;
pub const WAITING: usize = CLASSES;
/// and the appeal of a move there, as an attack and as a block.
pub const ATTACK: usize = 2 * CLASSES;
pub const DEFENCE: usize = 3 * CLASSES;
/// A move's appeal by its offset from the other side's last move, and then from its own side's.
pub const NEARNESS: usize = 4 * CLASSES;
/// The worth of a standing to the side to move.
pub const STANDING: usize = NEARNESS + 2 * OFFSETS;
pub const WEIGHTS: usize = STANDING + STANDINGS;

/// Weights of worth are finer than scores.
pub const PER_POINT: Score = 8;
/// A move with this much more appeal is e times as likely to be the best.
pub const APPEAL_PER_NAT: i32 = 128;

/// `patterns` has the strongest first.
pub fn class(patterns: [Pattern; 4]) -> usize {
    class_of_kinds(patterns.map(|pattern| pattern.min(OpenFour) as usize))
}

/// Its rank among all such lists.
pub fn class_of_kinds([a, b, c, d]: [usize; 4]) -> usize {
    a * (a + 1) * (a + 2) * (a + 3) / 24 + b * (b + 1) * (b + 2) / 6 + c * (c + 1) / 2 + d
}

#[inline(always)]
pub fn offset(one: Cell, other: Cell) -> usize {
    let [down, across] = [one.row().abs_diff(other.row()), one.column().abs_diff(other.column())]
        .map(|gap| usize::from(gap).min(FAR));
    down.max(across) * (FAR + 1) + down.min(across)
}
