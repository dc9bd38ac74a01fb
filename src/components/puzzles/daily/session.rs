//! A try at a day's puzzle, and the streak that it earns.

use leptos::{prelude::*, task::spawn_local};
use rules::{Classic, Mark, Round, Variant};

use crate::{
    browser::{address, storage::Stored},
    components::{
        board::cells::Cells,
        frame::{
            controller::{Controller, Report, Session, Via},
            share,
        },
        puzzles::{forced, page::PuzzlePage},
    },
    state::{
        board_kind::BoardKind,
        commands::{Activity, Command},
        conventions::Conventions,
        puzzles::{
            attempt::Stage,
            daily::{
                attempt::{DailyAttempt, OfDay, Unfinished},
                calendar::Day,
                results::Days,
            },
        },
    },
    text::{
        messages::t,
        play::table,
        puzzles::{attempt::onward, daily as words, forced::headline},
    },
};

#[derive(Clone, Copy)]
pub struct SolvingDaily {
    pub controller: Controller,
    pub days: Stored<Days>,
    /// As the device last gave it.
    pub today: RwSignal<Day>,
    pub(super) attempt: Stored<DailyAttempt>,
    pub(super) unfinished: Stored<Unfinished>,
    pub(super) arrived_on: StoredValue<Day>,
    moved_at: StoredValue<f64>,
}

impl SolvingDaily {
    pub fn new() -> Self {
        Self {
            controller: Controller::new(Activity::Daily, BoardKind::Small),
            days: Stored::new(None, Days::default()),
            today: RwSignal::default(),
            attempt: Stored::new(None, DailyAttempt::new(Day::default(), false)),
            unfinished: Stored::new(None, Unfinished::default()),
            arrived_on: StoredValue::default(),
            moved_at: StoredValue::new(f64::MIN),
        }
    }

    /// `None` on the server, which cannot know the player's date.
    pub fn attempt(self) -> Option<DailyAttempt> {
        self.controller.cursor.is_active().then(|| self.attempt.get())
    }

    pub fn round(self) -> Round<Variant> {
        self.attempt().map_or_else(|| Round::of(Classic::default().into(), Mark::X), DailyAttempt::round)
    }

    fn share(self) {
        let (attempt, days, announcer) = (self.attempt.peek(), self.days.peek(), self.controller.announcer);
        let page = address::current();
        let link = [page.split(['?', '#']).next().unwrap_or_default(), &attempt.day().query()].join("?");
        spawn_local(async move {
            if share::hand_over(words::shared(attempt, &days, &link), true).await {
                announcer.notify(&t!(daily_copied));
            }
        });
    }
}

impl PuzzlePage<OfDay> for SolvingDaily {
    const HAS_NEXT: bool = false;

    fn controller(self) -> Controller {
        self.controller
    }

    fn stored(self) -> Stored<DailyAttempt> {
        self.attempt
    }

    fn moved_at(self) -> StoredValue<f64> {
        self.moved_at
    }

    fn on_show(self, attempt: DailyAttempt) {
        self.controller.show_board(Some(attempt.round().position().board_kind()));
        let is_todays = attempt.day() == self.today.get_untracked();
        address::replace_query(&if is_todays { String::new() } else { attempt.day().query() });
    }

    fn on_help(self, attempt: DailyAttempt) {
        self.days.update(move |days| days.take_help(attempt.day()));
    }

    fn on_move(self, attempt: DailyAttempt, by_person: bool) {
        let (day, is_on_time) = (attempt.day(), attempt.is_on_time(self.look_at_the_date()));
        if attempt.stage() == Stage::Solved && !attempt.is_shown() {
            self.days.update(move |days| days.solve(day, is_on_time));
            self.note_time_zone();
        } else if by_person && attempt.has_gone_wrong() {
            // At once, or a Retry ahead of the answer would hide it.
            self.days.update(move |days| days.miss(day));
        }
    }
}

impl Session for SolvingDaily {
    fn take_over(&self) {
        self.days.follow(Days::default);
        self.attempt.follow(|| DailyAttempt::new(Day::default(), false));
        self.unfinished.follow(Unfinished::default);
        self.follow_the_date();
        self.answer_when_due();
    }

    fn cells(&self) -> Cells {
        forced::cells(self.round().position(), self.attempt(), Self::HAS_NEXT)
    }

    fn report(&self) -> Report {
        let Some(attempt) = self.attempt() else {
            return Report { look: "daily unknown", ..Report::default() };
        };
        let days = self.days.get();
        Report {
            headline: headline(attempt),
            onward: onward(attempt.stage(), Self::HAS_NEXT),
            note: words::note(attempt, &days, self.today.get()),
            mark: Some(attempt.solver()),
            verdict: attempt.verdict(),
            look: match attempt.stage() {
                Stage::Refuted => "daily refuted",
                _ if days.of(attempt.day()).solved => "daily done",
                Stage::Solved => "daily shown",
                _ => "daily",
            },
            is_under_way: !attempt.is_fresh() && !attempt.stage().is_over(),
            warning: self.days.warning(),
        }
    }

    fn reading(&self) -> String {
        table::reading(self.attempt.peek().round().position())
    }

    fn choose(&self, cell: usize, via: Via) {
        self.try_cell(cell, via);
    }

    fn perform(&self, command: Command) {
        let (attempt, today, announcer) =
            (self.attempt.peek(), self.look_at_the_date(), self.controller.announcer);
        let turn_to = |day| self.turn_to(DailyAttempt::new(day, day == today));
        match (command, attempt.day().previous()) {
            (Command::Retry, _) => self.open(DailyAttempt::new(attempt.day(), attempt.is_current())),
            (Command::Hint | Command::ShowSolution, _) => self.help(command),
            (Command::Earlier, Some(day)) => turn_to(day),
            (Command::Earlier, None) => announcer.remark(t!(daily_no_earlier)),
            (Command::Later, _) if attempt.day() < today => turn_to(attempt.day().next()),
            (Command::Later, _) => announcer.remark(t!(daily_no_later)),
            (Command::Today, _) => {
                turn_to(today);
                // Its button has gone, and the board may have been built anew.
                let cursor = self.controller.cursor;
                request_animation_frame(move || cursor.move_to(cursor.center()));
            }
            (Command::ShareResult, _) if self.days.peek().of(attempt.day()).solved => self.share(),
            _ => {}
        }
    }
}
