//! The daily puzzles. Their file must never change: a date keeps its puzzle.

use rules::{Round, Variant};

use crate::{
    classic::{self, Goal, PER_GOAL},
    forced::Puzzle,
};

/// Fifty-three weeks, so that each puzzle keeps its weekday when they repeat.
pub const COUNT: usize = 371;

const FILE: &str = include_str!("../dailies.txt");

/// `day` counts from 0.
pub fn of(day: usize) -> Puzzle {
    FILE.lines().nth(day % COUNT).and_then(Puzzle::read).expect("the tests read every line")
}

/// One of the classic game's wins in two.
pub fn warm_up(day: usize) -> Puzzle {
    let classic = classic::Puzzle::with_goal(Some(Goal::WinInTwo)).nth(day % PER_GOAL);
    let start = classic.map(|(_, puzzle)| puzzle.start).unwrap_or_default();
    let empty = Round::of(Variant::from(start.position()), start.opener());
    Puzzle { start: empty.replay(start.move_names()).unwrap_or(empty), moves: 2 }
}
