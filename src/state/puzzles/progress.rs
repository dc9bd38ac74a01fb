//! Which puzzles a player has solved.

use engine::classic::{Goal, Puzzle};
use serde::{Deserialize, Serialize};

/// The ids of the puzzles solved. Those of puzzles that a release no longer offers are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    solved: Vec<u16>,
}

impl Progress {
    pub fn has(&self, puzzle: Puzzle) -> bool {
        self.solved.contains(&puzzle.id())
    }

    /// How many of the puzzles with `goal`, or of all, are solved.
    pub fn count(&self, goal: Option<Goal>) -> usize {
        Puzzle::with_goal(goal).filter(|&(_, puzzle)| self.has(puzzle)).count()
    }

    /// The index of the easiest unsolved puzzle with `goal`, or of all; the easiest if all are solved.
    pub fn next_to_solve(&self, goal: Option<Goal>) -> usize {
        Puzzle::with_goal(goal).min_by_key(|&(_, puzzle)| self.has(puzzle)).map_or(0, |(index, _)| index)
    }

    pub fn add(&mut self, puzzle: Puzzle) {
        if !self.has(puzzle) {
            self.solved.push(puzzle.id());
        }
    }

    pub fn merged(&self, other: &Self) -> Self {
        Self { solved: [self.solved.clone(), other.without(self).solved].concat() }
    }

    pub fn without(&self, other: &Self) -> Self {
        Self { solved: self.solved.iter().copied().filter(|id| !other.solved.contains(id)).collect() }
    }
}
