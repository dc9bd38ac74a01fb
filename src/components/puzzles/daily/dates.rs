//! Which day's puzzle is on the board, as the date and the time zone change.

use std::time::Duration;

use leptos::prelude::*;

use super::session::SolvingDaily;
use crate::{
    browser::{address, clock},
    components::puzzles::page::PuzzlePage,
    state::{
        links::query::Query,
        puzzles::daily::{
            attempt::{DailyAttempt, Unfinished},
            calendar::Day,
            results::LocalDay,
        },
    },
    text::{messages::t, puzzles::daily as words},
};

/// Until this hour, a tab goes on with the puzzle that it began before midnight.
const SMALL_HOURS: u32 = 2;
/// A timer for midnight itself would be late after the device has slept.
const DATE_CHECK: Duration = Duration::from_secs(5);

/// `None` while the device's date is before the first puzzle.
fn today() -> Option<Day> {
    let (year, month, day) = clock::date();
    Day::of(year, month, day).ok()
}

impl SolvingDaily {
    pub(super) fn follow_the_date(self) {
        self.arrive();
        // A page in view only offers the new puzzle: the board must not change under a finger.
        set_interval(move || _ = self.look_at_the_date(), DATE_CHECK);
        // An installed game stays open for days. The event bubbles up from the document.
        window_event_listener_untyped("visibilitychange", move |_| {
            if today().is_some_and(|day| day != self.arrived_on.get_value()) {
                self.arrive();
            }
        });
    }

    pub(super) fn look_at_the_date(self) -> Day {
        let day = today().unwrap_or_default();
        if day != self.today.get_untracked() {
            self.today.set(day);
        }
        day
    }

    pub(super) fn note_time_zone(self) {
        let (now, mut days) = (
            LocalDay { day: self.look_at_the_date(), minutes_east: clock::minutes_east() },
            self.days.peek(),
        );
        days.visit(now);
        if days != self.days.peek() {
            self.days.update(move |days| days.visit(now));
        }
    }

    fn is_begun(self, attempt: DailyAttempt) -> bool {
        let result = self.days.peek().of(attempt.day());
        !result.solved && (!attempt.is_fresh() || result.misses > 0)
    }

    /// The puzzle that the address asks for, else today's, or in the small hours the one begun before midnight.
    fn arrive(self) {
        let (day, held) = (self.look_at_the_date(), self.attempt.peek());
        self.note_time_zone();
        self.arrived_on.set_value(day);
        let asked = Day::from_query(Query(&address::query()), day);
        let mut attempt =
            held.resumed(asked.ok().flatten(), day, self.is_begun(held) && clock::hour() < SMALL_HOURS);
        attempt.problem.is_current &= today().is_some();
        self.turn_to(attempt);
        let left = self.unfinished.peek().attempt;
        let has_left_yesterdays =
            left.is_some_and(|left| left.is_current() && left.day().next() == day && attempt.day() == day);
        let fault =
            if today().is_none() { Some(t!(daily_wrong_clock)) } else { asked.err().map(words::bad_date) };
        let notice = fault.or((has_left_yesterdays && attempt.is_fresh()).then(|| t!(daily_yesterday_waits)));
        self.controller.announcer.set_notice(notice);
    }

    /// Shows the day of `attempt` as it stands: solved, left unfinished, or new. A try that is left behind waits.
    pub(super) fn turn_to(self, attempt: DailyAttempt) {
        let (held, waiting) = (self.attempt.peek(), self.unfinished.peek().attempt);
        let resumed = waiting.filter(|waiting| waiting.day() == attempt.day() && held.day() != attempt.day());
        let left = Some(held).filter(|&held| held.day() != attempt.day() && self.is_begun(held));
        if left.is_some() || resumed.is_some() {
            self.unfinished.set(Unfinished { attempt: left });
        }
        let attempt = resumed.unwrap_or(attempt);
        self.open(if attempt.is_fresh() && self.days.peek().of(attempt.day()).solved {
            attempt.solved()
        } else {
            attempt
        });
    }
}
