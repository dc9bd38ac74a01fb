//! A puzzle attempt, and the progress that it earns.

use engine::classic::{PER_GOAL, Puzzle};
use leptos::prelude::*;
use rules::{Classic, Rules, Square};

use super::page::PuzzlePage;
use crate::{
    browser::{address, storage::Stored},
    components::{
        board::cells::Cells,
        frame::{
            controller::{Controller, Report, Session, Via},
            forms::{BoardForm, Submits},
        },
    },
    state::{
        board_kind::BoardKind,
        commands::{Activity, Command},
        links::{fields::Field, query::Query},
        puzzles::{
            attempt::Stage,
            classic::{ClassicAttempt, Numbered},
            progress::Progress,
        },
    },
    text::{
        links,
        messages::t,
        play::table,
        puzzles::{attempt::onward, classic as words},
        review::advice,
        words::Cue,
    },
};

#[derive(Clone, Copy)]
pub struct Solving {
    pub controller: Controller,
    pub attempt: Stored<ClassicAttempt>,
    pub progress: Stored<Progress>,
    moved_at: StoredValue<f64>,
}

impl Solving {
    /// The state that the server renders for `query`.
    pub fn new(query: &str) -> Self {
        let controller = Controller::new(Activity::Puzzles, BoardKind::Small);
        let attempt = Stored::new(None, named_attempt(query, controller).unwrap_or_default());
        Self {
            controller,
            attempt,
            progress: Stored::new(None, Progress::default()),
            moved_at: StoredValue::new(f64::MIN),
        }
    }

    pub fn board_form(self) -> BoardForm {
        let attempt = self.attempt.peek();
        BoardForm {
            carried: self.submits(Command::Retry).into_iter().collect(),
            submits: Submits::After(attempt.solvers_moves().map(Square::digit).collect()),
            turns: attempt.puzzle().solver().id().into(),
        }
    }

    /// What `command`'s button submits while there is no wasm.
    pub fn submits(self, command: Command) -> Option<Field> {
        Some(("puzzle", (self.puzzle_for(command)? + 1).to_string()))
    }

    /// The index of the puzzle that `command` opens.
    fn puzzle_for(self, command: Command) -> Option<usize> {
        let (index, count) = (self.attempt.peek().index(), Puzzle::all().len());
        match command {
            Command::Retry => Some(index),
            Command::Next => Some((index + 1) % count),
            Command::Previous => Some((index + count - 1) % count),
            Command::Puzzle(place) => Some(index - index % PER_GOAL + place),
            Command::Goal(goal) => Some(self.progress.peek().next_to_solve(Some(goal))),
            _ => None,
        }
    }
}

/// The attempt that `query` names, if any. The status line says what is wrong with it.
fn named_attempt(query: &str, controller: Controller) -> Option<ClassicAttempt> {
    let named = ClassicAttempt::from_query(Query(query));
    controller
        .announcer
        .set_notice(named.as_ref().err().map(|fault| links::fault(Classic::default(), fault)));
    named.ok()?
}

impl PuzzlePage<Numbered> for Solving {
    const HAS_NEXT: bool = true;

    fn controller(self) -> Controller {
        self.controller
    }

    fn stored(self) -> Stored<ClassicAttempt> {
        self.attempt
    }

    fn moved_at(self) -> StoredValue<f64> {
        self.moved_at
    }

    fn on_show(self, attempt: ClassicAttempt) {
        // The moves stay out of the address, where they would be a link's and give the answer away.
        address::replace_query(&format!("puzzle={}", attempt.index() + 1));
    }

    fn on_move(self, attempt: ClassicAttempt, _: bool) {
        if attempt.earns_progress() {
            self.progress.update(move |progress| progress.add(attempt.puzzle()));
        }
    }
}

impl Session for Solving {
    /// Opens the URL's puzzle, else the one that this tab left, else the easiest unsolved one.
    fn take_over(&self) {
        let session = *self;
        self.progress.follow(Progress::default);
        self.attempt.follow(move || ClassicAttempt::new(session.progress.peek().next_to_solve(None)));
        match named_attempt(&address::query(), self.controller) {
            Some(named) => self.open(self.attempt.peek().or_linked(named)),
            None => self.controller.announcer.say(self.reading()),
        }
        self.answer_when_due();
    }

    fn cells(&self) -> Cells {
        let (position, stage) = (self.attempt.get().round().position(), self.attempt.get().stage());
        let shows_fork = stage == Stage::Refuted && position.outcome().is_none() && position.is_forked();
        let (hinted, cue) = (self.attempt.get().hint(), |remark| Cue { look: Cells::HIGHLIGHTED, remark });
        let leads_on = stage.is_over() && self.controller.cursor.is_active();
        Cells::of(
            position,
            |square| leads_on || (stage == Stage::Solving && position.check(square).is_ok()),
            |square| {
                let is_threat = shows_fork && position.blocks().contains(square);
                is_threat
                    .then(|| t!(cell_threat))
                    .or_else(|| (hinted == Some(square)).then(|| t!(cell_hint)))
                    .map(cue)
            },
        )
    }

    fn report(&self) -> Report {
        let attempt = self.attempt.get();
        Report {
            headline: words::headline(attempt),
            onward: if self.controller.cursor.is_active() {
                onward(attempt.stage(), Self::HAS_NEXT)
            } else {
                String::new()
            },
            note: match attempt.reasoned_hint() {
                Some(hint) => advice::hint(hint, attempt.round().position()),
                None => words::note(attempt, &self.progress.get()),
            },
            verdict: attempt.verdict(),
            mark: Some(attempt.puzzle().solver()),
            look: match attempt.stage() {
                Stage::Solved => "puzzles solved",
                Stage::Refuted => "puzzles refuted",
                Stage::Solving | Stage::Waiting => "puzzles",
            },
            is_under_way: false,
            warning: self.progress.warning().or_else(|| self.attempt.warning()),
        }
    }

    fn reading(&self) -> String {
        table::reading(self.attempt.peek().round().position())
    }

    fn choose(&self, cell: usize, via: Via) {
        self.try_cell(cell, via);
    }

    fn perform(&self, command: Command) {
        match command {
            Command::Hint | Command::ShowSolution => self.help(command),
            Command::Reset => {
                self.progress.reset();
                self.show(ClassicAttempt::default(), t!(progress_reset));
            }
            _ => _ = self.puzzle_for(command).map(|index| self.open(ClassicAttempt::new(index))),
        }
    }
}
