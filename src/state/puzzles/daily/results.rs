//! How each daily puzzle has gone, and the streak that follows from that.

use std::{iter::successors, ops::Not};

use serde::{Deserialize, Serialize};

use super::calendar::Day;
use crate::state::play::score::increment;

/// A smaller step east may be summer time, or a trip that takes no night.
const LEAST_FLIGHT_MINUTES: u32 = 3 * 60;
const MINUTES_A_DAY: u32 = 24 * 60;

/// No streak is stored, so no wrong clock can lose one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Days {
    days: Vec<DayResult>,
    /// The last visit during a streak.
    #[serde(skip_serializing_if = "Option::is_none")]
    seen: Option<LocalDay>,
}

/// A date, and the time zone in which it was that date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LocalDay {
    pub day: Day,
    pub minutes_east: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DayResult {
    day: Day,
    /// Wrong tries before it was solved.
    pub misses: u32,
    pub solved: bool,
    /// Whether it counts towards a streak.
    pub on_time: bool,
    /// A change of time zone skipped it. It breaks no streak, and counts whenever it is solved.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub skipped: bool,
    /// The player took help before they solved it, so it adds to no streak.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub helped: bool,
    /// It was opened on its own day, so it counts until the end of the next.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub begun: bool,
    /// A right move was made in it.
    #[serde(default, skip_serializing_if = "Not::not")]
    went_on: bool,
}

impl DayResult {
    /// More than looked at.
    pub fn is_tried(self) -> bool {
        self.misses > 0 || self.helped || self.went_on
    }

    fn merged(self, other: Self) -> Self {
        let merit = |result: Self| {
            (
                result.solved,
                result.on_time,
                if result.solved { u32::MAX - result.misses } else { result.misses },
            )
        };
        let better = if merit(other) > merit(self) { other } else { self };
        Self {
            skipped: self.skipped || other.skipped,
            begun: self.begun || other.begun,
            went_on: self.went_on || other.went_on,
            helped: better.helped || (!better.solved && (self.helped || other.helped)),
            ..better
        }
    }
}

impl Days {
    pub fn of(&self, day: Day) -> DayResult {
        self.days
            .iter()
            .copied()
            .find(|result| result.day == day)
            .unwrap_or(DayResult { day, ..DayResult::default() })
    }

    pub fn begin(&mut self, day: Day) {
        self.replace(DayResult { begun: true, ..self.of(day) });
    }

    pub fn go_on(&mut self, day: Day) {
        self.replace(DayResult { went_on: true, ..self.of(day) });
    }

    pub fn miss(&mut self, day: Day) {
        let mut result = self.of(day);
        if !result.solved {
            increment(&mut result.misses);
            self.replace(result);
        }
    }

    pub fn take_help(&mut self, day: Day) {
        let result = self.of(day);
        self.replace(DayResult { helped: result.helped || !result.solved, ..result });
    }

    pub fn solve(&mut self, day: Day, is_on_time: bool) {
        let result = self.of(day);
        self.replace(DayResult {
            solved: true,
            on_time: result.on_time || (!result.helped && (result.skipped || is_on_time)),
            ..result
        });
    }

    /// Notes any date that a flight east has skipped since the last visit.
    pub fn visit(&mut self, now: LocalDay) {
        if let Some(last) = self.seen {
            let eastwards = u32::try_from(now.minutes_east.saturating_sub(last.minutes_east)).unwrap_or(0);
            let between = last.day.next().0..now.day.0;
            if eastwards >= LEAST_FLIGHT_MINUTES
                && between.len() <= eastwards.div_ceil(MINUTES_A_DAY).min(2) as usize
            {
                between.for_each(|day| self.replace(DayResult { skipped: true, ..self.of(Day(day)) }));
            }
        }
        self.seen = Some(now).filter(|_| self.streak(now.day) > 0);
    }

    pub fn solved(&self) -> u32 {
        self.days.iter().filter(|result| result.solved).count() as u32
    }

    /// Today's puzzle can still be solved, so yesterday's run stands. Under a clock set back, so does a later one.
    pub fn streak(&self, today: Day) -> u32 {
        self.runs().filter(|&(end, _)| end.next() >= today).min().map_or(0, |(_, length)| length)
    }

    pub fn best_streak(&self) -> u32 {
        self.runs().map(|(_, length)| length).max().unwrap_or(0)
    }

    /// The streak as it stood on that day.
    pub fn streak_until(&self, end: Day) -> u32 {
        let run = successors(Some(end), |day| day.previous()).take_while(|&day| self.is_in_a_run(day));
        run.filter(|&day| self.of(day).on_time).count() as u32
    }

    pub fn merged(&self, other: &Self) -> Self {
        let mut merged = Self { days: self.days.clone(), seen: self.seen.max(other.seen) };
        for &theirs in &other.days {
            match merged.days.iter_mut().find(|own| own.day == theirs.day) {
                Some(own) => *own = own.merged(theirs),
                None => merged.days.push(theirs),
            }
        }
        merged
    }

    pub fn without(&self, other: &Self) -> Self {
        let days = self.days.iter().copied().filter(|result| !other.days.contains(result)).collect();
        Self { days, seen: self.seen.filter(|_| self.seen != other.seen) }
    }

    fn is_in_a_run(&self, day: Day) -> bool {
        let result = self.of(day);
        result.on_time || result.skipped
    }

    /// The last day and the length of each.
    fn runs(&self) -> impl Iterator<Item = (Day, u32)> {
        let days = self.days.iter().map(|result| result.day);
        days.filter(|&day| self.is_in_a_run(day) && !self.is_in_a_run(day.next()))
            .map(|end| (end, self.streak_until(end)))
    }

    fn replace(&mut self, result: DayResult) {
        self.days.retain(|other| other.day != result.day);
        self.days.push(result);
    }
}
