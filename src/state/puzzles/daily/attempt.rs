//! A try at a daily puzzle.

use engine::{daily, forced::Puzzle};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::calendar::Day;
use crate::state::puzzles::{
    attempt::{Attempt, Help},
    forced::Forced,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OfDay {
    day: Day,
    /// Whether it was opened as the puzzle of the day.
    pub is_current: bool,
    /// Whether it is the classic puzzle that comes before the day's own, and counts for nothing.
    is_warm_up: bool,
    puzzle: Puzzle,
}

pub type DailyAttempt = Attempt<OfDay>;

/// The try that a tab last left for another day's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfinished {
    pub attempt: Option<DailyAttempt>,
}

impl Forced for OfDay {
    fn puzzle(self) -> Puzzle {
        self.puzzle
    }
}

impl DailyAttempt {
    pub fn new(day: Day, is_current: bool) -> Self {
        Self::at(OfDay { day, is_current, is_warm_up: false, puzzle: daily::of(day.0 as usize) })
    }

    pub fn warm_up(self) -> Self {
        Self::at(OfDay { is_warm_up: true, puzzle: daily::warm_up(self.day().0 as usize), ..self.problem })
    }

    pub fn is_warm_up(self) -> bool {
        self.problem.is_warm_up
    }

    pub fn day(self) -> Day {
        self.problem.day
    }

    pub fn is_current(self) -> bool {
        self.problem.is_current
    }

    /// Whether solving it `today` counts towards a streak.
    pub fn is_on_time(self, today: Day) -> bool {
        self.is_current() && today <= self.day().next()
    }
}

/// A try in storage, with both sides' moves since the puzzle's start.
#[derive(Serialize, Deserialize)]
struct StoredAttempt {
    day: Day,
    current: bool,
    moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<Help>,
    #[serde(default, rename = "warmUp", skip_serializing_if = "std::ops::Not::not")]
    warm_up: bool,
}

impl Serialize for DailyAttempt {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        StoredAttempt {
            day: self.day(),
            current: self.is_current(),
            moves: self.written_moves(),
            help: self.help,
            warm_up: self.is_warm_up(),
        }
        .serialize(json)
    }
}

impl<'a> Deserialize<'a> for DailyAttempt {
    fn deserialize<D: Deserializer<'a>>(json: D) -> Result<Self, D::Error> {
        let StoredAttempt { day, current, moves, help, warm_up } = StoredAttempt::deserialize(json)?;
        let own = Self::new(day, current);
        Self::from_storage(if warm_up { own.warm_up() } else { own }.problem, &moves, help)
            .ok_or_else(|| Error::custom("an impossible attempt"))
    }
}
