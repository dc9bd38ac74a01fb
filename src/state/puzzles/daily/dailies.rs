//! The daily puzzles, as a source: which day's is on the board as the date and the time zone change, and the streak.

use super::{
    attempt::{DailyAttempt, OfDay, Unfinished},
    calendar::{Day, local_hours},
    results::{Days, LocalDay},
};
use crate::state::{
    commands::PuzzleCommand,
    links::query::Query,
    moment::Moment,
    puzzles::{
        attempt::Stage,
        source::{Deed, Notice, Source, Step, Steps},
    },
    saved::{
        home::Home,
        shelf::{Kept, Shelf},
    },
};

/// Until this hour, the page goes on with the puzzle that was begun before midnight.
const SMALL_HOURS: i64 = 2;

#[derive(Clone)]
pub struct Dailies<S: Shelf> {
    pub days: S::Kept<Days>,
    /// As the device last gave it.
    pub today: Day,
    unfinished: S::Kept<Unfinished>,
    arrived_on: Day,
}

impl<S: Shelf> Dailies<S> {
    pub fn new(shelf: S) -> Self {
        let unfinished = shelf.keep(None, Home::Tab, Unfinished::default());
        Self { days: shelf.shared(None), today: Day::default(), unfinished, arrived_on: Day::default() }
    }

    /// But not while a wrong move is on the board.
    pub fn offers_to_share(&self, held: DailyAttempt) -> bool {
        self.days.get().of(held.day()).solved && held.stage() != Stage::Refuted && !held.is_warm_up()
    }

    /// Only while it would displace no try.
    pub fn offers_warm_up(&self, held: DailyAttempt) -> bool {
        held.is_fresh() && held.help.is_none() && !held.is_warm_up()
    }

    /// In place of a hint.
    pub fn offers_analysis(&self, held: DailyAttempt) -> bool {
        held.may_be_analyzed() || self.offers_to_share(held)
    }

    /// Whether to offer today's puzzle beside an earlier one.
    pub fn offers_today(&self, held: DailyAttempt) -> bool {
        let days = self.days.get();
        held.day() < self.today
            && !held.is_warm_up()
            && (held.is_current() || days.of(held.day()).solved)
            && !days.of(self.today).solved
    }

    fn note_time_zone(&self, now: Moment) {
        let (local, mut days) =
            (LocalDay { day: self.today, minutes_east: now.minutes_east }, self.days.get());
        days.visit(local);
        if days != self.days.get() {
            self.days.update(move |days| days.visit(local));
        }
    }

    fn begin(&self, day: Day) {
        let result = self.days.get().of(day);
        if !result.begun && !result.solved {
            self.days.update(move |days| days.begin(day));
        }
    }

    /// Yesterday, if its puzzle was begun and can still count.
    fn waiting_day(&self) -> Option<Day> {
        let days = self.days.get();
        self.today.previous().filter(|&day| days.of(day).begun && !days.of(day).solved)
    }

    /// The puzzle that the address asks for, else today's, or in the small hours yesterday's if the player `is_at_it`.
    fn pick(&mut self, held: DailyAttempt, query: Query<'_>, is_at_it: bool, now: Moment) -> Steps<Self> {
        self.note_time_zone(now);
        self.arrived_on = self.today;
        let (asked, today) = (Day::from_query(query, self.today), self.days.get().of(self.today));
        let waiting = self.waiting_day().filter(|&day| held.day() == day || !(today.begun || today.solved));
        let stays = waiting.filter(|_| is_at_it && local_hours(now).rem_euclid(24) < SMALL_HOURS);
        let day = asked.ok().flatten().or(stays).unwrap_or(self.today);
        let notice = match asked {
            _ if Day::at(now).is_none() => Some(Notice::WrongClock),
            Err(fault) => Some(Notice::BadDate(fault)),
            Ok(_) => waiting.filter(|_| day == self.today).map(|_| Notice::YesterdayWaits),
        };
        [self.turn_to(day, held, now)].into_iter().chain(notice.map(Step::Tell)).collect()
    }

    /// Shows `day` as it stands: solved, left unfinished, or new. A try that is left behind waits.
    fn turn_to(&self, day: Day, held: DailyAttempt, now: Moment) -> Step<OfDay> {
        let resumed =
            self.unfinished.get().attempt.filter(|waiting| waiting.day() == day && held.day() != day);
        let left = Some(held).filter(|held| {
            held.day() != day
                && !held.is_fresh()
                && !held.is_warm_up()
                && !self.days.get().of(held.day()).solved
        });
        if left.is_some() || resumed.is_some() {
            self.unfinished.set(Unfinished { attempt: left });
        }
        let is_todays = Day::at(now) == Some(day);
        if is_todays {
            self.begin(day);
        }
        let mut attempt = resumed
            .or(Some(held).filter(|held| held.day() == day))
            .unwrap_or_else(|| DailyAttempt::new(day, false));
        attempt.problem.is_current |= is_todays || self.waiting_day() == Some(day);
        Step::Open(if attempt.is_fresh() && !attempt.is_warm_up() && self.days.get().of(day).solved {
            attempt.solved()
        } else {
            attempt
        })
    }
}

impl<S: Shelf> Source for Dailies<S> {
    type Problem = OfDay;

    fn has_next(held: DailyAttempt) -> bool {
        held.is_warm_up()
    }

    fn follow(&self) {
        self.days.follow(Days::default);
        self.unfinished.follow(Unfinished::default);
    }

    fn first(&self) -> DailyAttempt {
        DailyAttempt::new(Day::default(), false)
    }

    fn look_at_the_time(&mut self, now: Moment) {
        self.today = Day::at(now).unwrap_or_default();
    }

    fn arrive(&mut self, held: DailyAttempt, query: Query<'_>, now: Moment) -> Steps<Self> {
        // The stored days may not know of it: an earlier release noted this in the tab alone.
        if held.is_current() {
            self.begin(held.day());
        }
        let is_at_it = self
            .waiting_day()
            .is_some_and(|day| self.days.get().of(day).is_tried() || (held.day() == day && !held.is_fresh()));
        self.pick(held, query, is_at_it, now)
    }

    /// An installed game stays open for days. Whoever left a puzzle on the board may have been studying it.
    fn come_into_view(&mut self, held: DailyAttempt, query: Query<'_>, now: Moment) -> Steps<Self> {
        if Day::at(now).is_none_or(|today| today == self.arrived_on) {
            return Vec::new();
        }
        self.pick(held, query, self.waiting_day() == Some(held.day()), now)
    }

    fn perform(&mut self, command: PuzzleCommand, held: DailyAttempt, now: Moment) -> Steps<Self> {
        vec![match (command, held.day().previous()) {
            (PuzzleCommand::Retry, _) => Step::Open(DailyAttempt::at(held.problem)),
            (PuzzleCommand::WarmUp, _) if self.offers_warm_up(held) => Step::Open(held.warm_up()),
            (PuzzleCommand::Next, _) if held.is_warm_up() => {
                self.turn_to(held.day(), DailyAttempt::new(held.day(), held.is_current()), now)
            }
            (PuzzleCommand::Earlier, Some(day)) => self.turn_to(day, held, now),
            (PuzzleCommand::Earlier, None) => Step::Tell(Notice::NoEarlierDay),
            (PuzzleCommand::Later, _) if held.day() < self.today => {
                self.turn_to(held.day().next(), held, now)
            }
            (PuzzleCommand::Later, _) => Step::Tell(Notice::NoLaterDay),
            (PuzzleCommand::Today, _) => self.turn_to(self.today, held, now),
            (PuzzleCommand::ShareResult, _)
                if self.days.get().of(held.day()).solved && !held.is_warm_up() =>
            {
                Step::Share
            }
            _ => return Vec::new(),
        }]
    }

    fn score(&mut self, deed: Deed, attempt: DailyAttempt, now: Moment) -> DailyAttempt {
        if attempt.is_warm_up() {
            return attempt;
        }
        let (day, is_on_time) = (attempt.day(), attempt.is_on_time(self.today));
        self.days.update(move |days| match deed {
            Deed::TookHelp => days.take_help(day),
            Deed::WentOn => days.go_on(day),
            Deed::Missed => days.miss(day),
            Deed::Solved => days.solve(day, is_on_time),
        });
        self.note_time_zone(now);
        attempt
    }

    fn query(&self, attempt: DailyAttempt) -> String {
        if attempt.day() == self.today { String::new() } else { attempt.day().query() }
    }
}
