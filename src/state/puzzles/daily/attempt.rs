//! A try at a daily puzzle.

use engine::{daily::Daily, forced};
use rules::{Place, Round, Rules, Variant};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::calendar::Day;
use crate::state::{
    links::query::replay,
    puzzles::attempt::{Attempt, Problem},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OfDay {
    day: Day,
    /// Whether it was opened as the puzzle of the day.
    pub is_current: bool,
    puzzle: Daily,
}

pub type DailyAttempt = Attempt<OfDay>;

/// The try that a tab last left for another day's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfinished {
    pub attempt: Option<DailyAttempt>,
}

impl Problem for OfDay {
    type Game = Variant;

    fn start(self) -> Round<Variant> {
        self.puzzle.start
    }

    fn is_right(self, position: Variant, spent: usize, place: Place) -> bool {
        forced::is_lost_within(position.after(place), self.puzzle.moves.saturating_sub(spent + 1))
    }

    fn answer(self, round: Round<Variant>, spent: usize) -> Option<Place> {
        let (before, last, left) = (
            round.up_to(round.len() - 1).position(),
            round.last_move()?,
            self.puzzle.moves.saturating_sub(spent),
        );
        // A wrong move is answered where the win was, which shows what it has missed.
        let missed = || forced::winning_moves(before, left + 1).next();
        let action =
            if forced::is_lost_within(round.position(), left) { last } else { missed().unwrap_or(last) };
        forced::defence(round.position(), action, left)
    }
}

impl DailyAttempt {
    pub fn new(day: Day, is_current: bool) -> Self {
        Self::at(OfDay { day, is_current, puzzle: Daily::of(day.0 as usize) })
    }

    pub fn day(self) -> Day {
        self.problem.day
    }

    pub fn is_current(self) -> bool {
        self.problem.is_current
    }

    /// What a tab that holds this try shows `today`, if its address has `asked` for a day.
    /// Yesterday's stays only if the player `is_still_at_it`.
    pub fn resumed(self, asked: Option<Day>, today: Day, is_still_at_it: bool) -> Self {
        let stays = is_still_at_it && self.is_current() && self.day().next() == today;
        let day = asked.unwrap_or(if stays { self.day() } else { today });
        if day == self.day() && (self.is_current() || day != today) {
            self
        } else {
            Self::new(day, day == today)
        }
    }

    /// Whether solving it `today` counts towards a streak.
    pub fn is_on_time(self, today: Day) -> bool {
        self.is_current() && today <= self.day().next()
    }

    pub fn moves_left(self) -> usize {
        self.problem.puzzle.moves.saturating_sub(self.solvers_moves().count())
    }

    /// Played on to a win.
    pub fn solved(mut self) -> Self {
        let right_move =
            |attempt: Self| forced::winning_moves(attempt.round().position(), attempt.moves_left()).next();
        while let Some(Ok(played)) = right_move(self).map(|place| self.play(place)) {
            self = played.answered();
        }
        self
    }
}

/// A try in storage, with both sides' moves since the puzzle's start.
#[derive(Serialize, Deserialize)]
struct StoredAttempt {
    day: Day,
    current: bool,
    moves: String,
}

impl Serialize for DailyAttempt {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let moves = self.round().move_names()[self.problem.start().len()..].join("-");
        StoredAttempt { day: self.day(), current: self.is_current(), moves }.serialize(json)
    }
}

impl<'a> Deserialize<'a> for DailyAttempt {
    fn deserialize<D: Deserializer<'a>>(json: D) -> Result<Self, D::Error> {
        let StoredAttempt { day, current, moves } = StoredAttempt::deserialize(json)?;
        let start = Self::new(day, current);
        replay(start.round().position(), start, &moves, Self::go_on)
            .map_err(|_| Error::custom("an impossible attempt"))
    }
}
