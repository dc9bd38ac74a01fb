//! What the page of the classic puzzles shows, and submits while there is no wasm.

use leptos::prelude::untrack;
use rules::{Classic, Rules, Square};

use super::session::{Page, Solving};
use crate::{
    browser::storage::Browser,
    components::{
        board::cells::Cells,
        frame::{
            controller::{Controller, Report},
            forms::{BoardForm, Submits},
        },
    },
    state::{
        board_kind::BoardKind,
        commands::{Activity, PuzzleCommand},
        links::{fields::Field, query::Query},
        puzzles::{
            attempt::Stage, classic::ClassicAttempt, classic_set::ClassicSet, progress::Progress,
            solver::Solver,
        },
        saved::shelf::Kept,
    },
    text::{links, puzzles::classic as words, review::advice},
};

pub type SolvingClassic = Solving<ClassicSet<Browser>>;

impl SolvingClassic {
    /// The state that the server renders for `query`.
    pub fn new(query: &str) -> Self {
        let (controller, named) =
            (Controller::new(Activity::Puzzles, BoardKind::Small), ClassicAttempt::from_query(Query(query)));
        controller
            .announcer
            .set_notice(named.as_ref().err().map(|fault| links::fault(Classic::default(), fault)));
        Self::of(
            controller,
            Solver::new(ClassicSet::new(Browser), named.ok().flatten().unwrap_or_default(), Browser, None),
        )
    }

    pub fn progress(self) -> Progress {
        self.source().progress.get()
    }

    pub fn board_form(self) -> BoardForm {
        let attempt = self.attempt.peek();
        BoardForm {
            carried: self.submits(PuzzleCommand::Retry).into_iter().collect(),
            submits: Submits::After(attempt.solvers_moves().map(Square::digit).collect()),
            turns: attempt.puzzle().solver().id().into(),
        }
    }

    /// What `command`'s button submits while there is no wasm.
    pub fn submits(self, command: PuzzleCommand) -> Option<Field> {
        Some((
            "puzzle",
            (untrack(|| self.source().puzzle_for(command, self.attempt.peek()))? + 1).to_string(),
        ))
    }
}

impl Page for ClassicSet<Browser> {
    fn cells(session: SolvingClassic) -> Cells {
        let attempt = session.attempt.get();
        let (position, stage) = (attempt.round().position(), attempt.stage());
        let leads_on = stage.is_over() && session.controller.cursor.is_active();
        Cells::of(
            position,
            |square| leads_on || (stage == Stage::Solving && position.check(square).is_ok()),
            |square| {
                let threat = Cells::threat(position, square).filter(|_| stage == Stage::Refuted);
                threat.or_else(|| (attempt.hint() == Some(square)).then(Cells::hint))
            },
        )
    }

    fn report(session: SolvingClassic) -> Report {
        let attempt = session.attempt.get();
        Report {
            headline: words::headline(attempt),
            onward: if session.controller.cursor.is_active() { session.onward() } else { String::new() },
            note: match attempt.reasoned_hint() {
                Some(hint) => advice::hint(hint, attempt.round().position()),
                None => words::note(attempt, &session.progress()),
            },
            verdict: attempt.verdict(),
            piece: Some(attempt.puzzle().solver().into()),
            look: match attempt.stage() {
                Stage::Solved => "puzzles solved",
                Stage::Refuted => "puzzles refuted",
                Stage::Solving | Stage::Waiting => "puzzles",
            },
            is_under_way: false,
            warning: session.source().progress.warning().or_else(|| session.attempt.warning()),
            ..Report::default()
        }
    }
}
