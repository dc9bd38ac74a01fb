//! What the daily puzzle's page shows, and how it follows the date.

use std::time::Duration;

use leptos::task::spawn_local;
use rules::{Classic, Mark, Round, Variant};

use crate::{
    browser::{address, storage::Browser},
    components::{
        board::cells::Cells,
        frame::{
            controller::{Controller, Report},
            share,
        },
        puzzles::{
            forced,
            session::{Page, Solving},
        },
    },
    prelude::*,
    state::{
        board_kind::BoardKind,
        commands::Activity,
        links::query::Query,
        puzzles::{
            daily::{attempt::DailyAttempt, dailies::Dailies},
            solver::{Input, Solver},
            source::Source,
        },
        saved::shelf::Kept,
    },
    text::{
        messages::t,
        puzzles::{daily as words, forced::headline},
    },
};

/// A timer for midnight itself would be late after the device has slept.
const DATE_CHECK: Duration = Duration::from_secs(5);

pub type SolvingDaily = Solving<Dailies<Browser>>;

impl SolvingDaily {
    pub fn new() -> Self {
        let dailies = Dailies::new(Browser);
        let solver = Solver::new(dailies.clone(), dailies.first(), Browser, None);
        Self::of(Controller::new(Activity::Daily, BoardKind::Small), solver)
    }

    /// `None` on the server, which cannot know the player's date.
    pub fn attempt(self) -> Option<DailyAttempt> {
        self.controller.cursor.is_active().then(|| self.attempt.get())
    }

    pub fn round(self) -> Round<Variant> {
        self.attempt().map_or_else(|| Round::of(Classic::default().into(), Mark::X), DailyAttempt::round)
    }
}

impl Page for Dailies<Browser> {
    fn watch(session: SolvingDaily) {
        // A page in view only offers the new puzzle: the board must not change under a finger.
        set_interval(move || session.send(Input::Tick), DATE_CHECK);
        // The event bubbles up from the document.
        window_event_listener_untyped("visibilitychange", move |_| {
            if !document().hidden() {
                session.send(Input::IntoView(Query(&address::query())));
            }
        });
    }

    fn cells(session: SolvingDaily) -> Cells {
        forced::cells(
            session.round().position(),
            session.attempt(),
            session.attempt().is_some_and(Self::has_next),
        )
    }

    fn report(session: SolvingDaily) -> Report {
        let Some(attempt) = session.attempt() else {
            return Report { look: "daily unknown", ..Report::default() };
        };
        let (source, days) = (session.source(), session.source().days.get());
        Report {
            headline: headline(attempt),
            onward: session.onward(),
            note: words::note(attempt, &days, source.today),
            piece: Some(attempt.solvers_piece()),
            verdict: attempt.verdict(),
            look: forced::look(attempt.stage()),
            is_under_way: !attempt.is_fresh() && !attempt.stage().is_over(),
            warning: source.days.warning(),
            ..Report::default()
        }
    }

    fn share(session: SolvingDaily) {
        let (attempt, days, page) =
            (session.attempt.peek(), session.source().days.peek(), address::current());
        let link = [page.split(['?', '#']).next().unwrap_or_default(), &attempt.day().query()].join("?");
        spawn_local(async move {
            if share::hand_over(words::shared(attempt, &days, &link), true).await {
                session.controller.announcer.notify(&t!(daily_copied));
            }
        });
    }
}
