//! Which tasks a player has solved, and the stars that those earn.

use serde::{Deserialize, Serialize};

use super::path::{Lesson, PATH};

pub const MOST_STARS: usize = 3;

/// A task is named like `fork-2`. The lists only grow, so tabs and backups can't undo each other's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Learned {
    solved: Vec<String>,
    /// With no wrong move and no hint, on any visit.
    flawless: Vec<String>,
}

fn name(lesson: &Lesson, number: usize) -> String {
    format!("{}-{number}", lesson.id)
}

fn only_in(own: &[String], other: &[String]) -> Vec<String> {
    own.iter().filter(|name| !other.contains(name)).cloned().collect()
}

impl Learned {
    pub fn has_solved(&self, lesson: &Lesson, number: usize) -> bool {
        self.solved.contains(&name(lesson, number))
    }

    pub fn add(&mut self, lesson: &Lesson, number: usize, is_flawless: bool) {
        let solved = vec![name(lesson, number)];
        *self =
            self.merged(&Self { flawless: if is_flawless { solved.clone() } else { Vec::new() }, solved });
    }

    /// None until every task is solved. Each task that has never been flawless then costs one, down to one.
    pub fn stars(&self, lesson: &Lesson) -> usize {
        let numbers = 1..=lesson.tasks.len();
        let flawed = numbers.clone().filter(|&number| !self.flawless.contains(&name(lesson, number))).count();
        let is_done = numbers.into_iter().all(|number| self.has_solved(lesson, number));
        if is_done { MOST_STARS.saturating_sub(flawed).max(1) } else { 0 }
    }

    pub fn all_stars(&self) -> usize {
        PATH.iter().map(|lesson| self.stars(lesson)).sum()
    }

    pub fn next_lesson(&self) -> Option<&'static Lesson> {
        PATH.iter().find(|lesson| self.stars(lesson) == 0)
    }

    pub fn merged(&self, other: &Self) -> Self {
        let Self { solved, flawless } = other.without(self);
        Self {
            solved: [self.solved.clone(), solved].concat(),
            flawless: [self.flawless.clone(), flawless].concat(),
        }
    }

    pub fn without(&self, other: &Self) -> Self {
        Self {
            solved: only_in(&self.solved, &other.solved),
            flawless: only_in(&self.flawless, &other.flawless),
        }
    }
}
