//! What a lesson shows on the one puzzle session.

use leptos::ev::pageshow;
use rules::{Place, Round, Rules, Variant};

use crate::{
    browser::{address, storage::Browser},
    components::{
        board::cells::Cells,
        frame::controller::{Controller, Report},
        puzzles::session::{Page, Solving},
    },
    prelude::*,
    state::{
        commands::Activity,
        conventions::Conventions,
        lessons::{
            course::{Course, linked_lesson},
            exercise::{Exercise, LessonAttempt},
            path::PATH,
        },
        links::{query::Query, routes::Routes},
        puzzles::{
            attempt::Stage,
            solver::{Input, Solver},
        },
        saved::shelf::{Kept, Shelf},
    },
    text::{lessons as words, messages::t, words::Cue},
};

pub type Learning = Solving<Course<Browser>>;

impl Learning {
    /// The state that the server renders for `query`.
    pub fn new(query: &str, routes: Routes) -> Self {
        let linked = linked_lesson(Query(query));
        let course = Course { learned: Browser.shared(None), is_open: linked != Ok(None), routes };
        let attempt = Exercise::new(linked.ok().flatten().unwrap_or(&PATH[0]), 0).begun();
        let controller = Controller::new(Activity::Series, attempt.round().position().board_kind());
        Self::of(controller, Solver::new(course, attempt, Browser, None))
    }

    pub fn round(self) -> Round<Variant> {
        self.attempt.get().round()
    }

    pub fn stars(self) -> usize {
        self.source().learned.get().stars(self.attempt.get().problem.lesson)
    }
}

impl Page for Course<Browser> {
    /// One lesson leads to the next with no new page, whose heading would have been heard.
    fn introduction(attempt: LessonAttempt) -> String {
        if attempt.problem.is_idea() {
            t!(lesson_named, title = words::title(attempt.problem.lesson))
        } else {
            String::new()
        }
    }

    fn watch(session: Learning) {
        window_event_listener(pageshow, move |shown| {
            if shown.persisted() {
                session.send(Input::IntoView(Query(&address::query())));
            }
        });
    }

    fn cells(session: Learning) -> Cells {
        let attempt = session.attempt.get();
        let (position, stage, pointed) = (attempt.round().position(), attempt.stage(), attempt.pointed());
        let is_enabled =
            |place| stage.is_over() || (stage == Stage::Solving && position.check(place).is_ok());
        let cue = |place: Place| match (Some(place), position) {
            (here, _) if here == attempt.wrong_move() => {
                Some(Cue { look: Cells::LOST, remark: t!(value_tag, tag = "played") })
            }
            (here, _) if here == pointed => Some(Cells::hint()),
            (_, Variant::Classic(game)) => Cells::threat(game, place.on(game.board())),
            _ => None,
        };
        Cells::of(position, is_enabled, cue)
    }

    fn report(session: Learning) -> Report {
        let (attempt, source) = (session.attempt.get(), session.source());
        Report {
            headline: words::headline(attempt),
            onward: words::onward(attempt, session.controller.way_of_playing()),
            note: words::note(attempt, session.stars()),
            // Beside praise, an X would read as "wrong".
            piece: (!attempt.stage().is_over() && !attempt.problem.is_idea())
                .then(|| attempt.solvers_piece()),
            verdict: attempt.verdict(),
            look: match attempt.stage() {
                _ if !source.is_open => "lesson closed",
                Stage::Solved if attempt.problem.ends_lesson => "lesson solved finished",
                Stage::Solved if attempt.problem.is_idea() => "lesson solved shown",
                Stage::Solved => "lesson solved",
                Stage::Refuted => "lesson refuted",
                Stage::Solving | Stage::Waiting => "lesson",
            },
            is_under_way: source.is_open && !attempt.problem.ends_lesson,
            warning: source.learned.warning(),
            ..Report::default()
        }
    }
}
