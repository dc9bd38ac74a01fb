//! The daily puzzles. Their file must never change: a date keeps its puzzle.

use crate::forced::Puzzle;

/// Fifty-three weeks, so that each puzzle keeps its weekday when they repeat.
pub const COUNT: usize = 371;

const FILE: &str = include_str!("../dailies.txt");

/// `day` counts from 0.
pub fn of(day: usize) -> Puzzle {
    FILE.lines().nth(day % COUNT).and_then(Puzzle::read).expect("the tests read every line")
}
