//! A puzzle attempt, and the progress that it earns.

use engine::classic::{Hint, PER_GOAL, Puzzle};
use leptos::{html::Dialog, prelude::*};
use rules::{Classic, Rules, Square};

use crate::{
    browser::{
        address, clock,
        commands::{Activity, Command},
        sound::Sound,
        storage::Stored,
    },
    components::{
        board::cells::Cells,
        frame::{
            controller::{Controller, Report, Session, Via},
            forms::{BoardForm, Submits},
            thinking::{THINKING_TIME, reply_when_due},
        },
    },
    state::{
        conventions::{BoardKind, Field},
        links::query::Query,
        play::table::RESULT_GUARD_MS,
        puzzles::{
            classic::{Attempt, Stage},
            progress::Progress,
        },
    },
    text::{links, notices, play::table, puzzles::classic as words, review::advice, words::Cue},
};

#[derive(Clone, Copy)]
pub struct Solving {
    pub controller: Controller,
    pub attempt: Stored<Attempt>,
    pub progress: Stored<Progress>,
    pub reset_dialog: NodeRef<Dialog>,
    /// The attempt as it stood when a hint was last asked for.
    hinted: RwSignal<Option<Attempt>>,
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
            reset_dialog: NodeRef::new(),
            hinted: RwSignal::new(None),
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

    fn hint(self) -> Option<Hint> {
        self.hinted.get().filter(|&hinted| hinted == self.attempt.get())?.hint()
    }

    fn advance(self, attempt: Attempt, by_person: bool) {
        self.show(attempt, table::last_move(attempt.round()));
        self.moved_at.set_value(clock::now());
        let moved = Sound::Move(!attempt.round().position().turn());
        self.controller.sound(attempt.stage().verdict().map_or(moved, Sound::End), by_person);
        if attempt.earns_progress() {
            self.progress.update(move |progress| progress.add(attempt.puzzle()));
        }
    }

    fn open(self, attempt: Attempt) {
        self.show(attempt, table::reading(attempt.round().position()));
    }

    fn show(self, attempt: Attempt, announcement: String) {
        self.attempt.set(attempt);
        self.hinted.set(None);
        // The moves stay out of the address, where they would be a link's and give the answer away.
        address::replace_query(&format!("puzzle={}", attempt.index() + 1));
        self.controller.announcer.set_notice(None);
        self.controller.announcer.say(announcement);
    }
}

/// The attempt that `query` names, if any. The status line says what is wrong with it.
fn named_attempt(query: &str, controller: Controller) -> Option<Attempt> {
    let named = Attempt::from_query(Query(query));
    controller
        .announcer
        .set_notice(named.as_ref().err().map(|fault| links::fault(Classic::default(), fault)));
    named.ok()?
}

impl Session for Solving {
    /// Opens the URL's puzzle, else the one that this tab left, else the easiest unsolved one.
    fn take_over(&self) {
        let session = *self;
        self.progress.follow(Progress::default);
        self.attempt.follow(move || Attempt::new(session.progress.peek().next_to_solve(None)));
        match named_attempt(&address::query(), self.controller) {
            Some(named) => self.open(self.attempt.peek().or_linked(named)),
            None => self.controller.announcer.say(self.reading()),
        }
        let awaited = move || Some(session.attempt.get()).filter(|attempt| attempt.stage() == Stage::Waiting);
        reply_when_due(
            awaited,
            || THINKING_TIME,
            move || session.advance(session.attempt.peek().answered(), false),
        );
    }

    fn cells(&self) -> Cells {
        let (position, stage) = (self.attempt.get().round().position(), self.attempt.get().stage());
        let shows_fork = stage == Stage::Refuted && position.outcome().is_none() && position.is_forked();
        let threat = Cue { look: Cells::HIGHLIGHTED, remark: "threat" };
        let (hint, hinted) =
            (Cue { look: Cells::HIGHLIGHTED, remark: "hint" }, self.hint().map(|hint| hint.square));
        let leads_on = stage.verdict().is_some() && self.controller.cursor.is_active();
        Cells::of(
            position,
            |square| leads_on || (stage == Stage::Solving && position.check(square).is_ok()),
            |square| {
                let is_threat = shows_fork && position.blocks().contains(square);
                is_threat.then_some(threat).or((hinted == Some(square)).then_some(hint))
            },
        )
    }

    fn report(&self) -> Report {
        let attempt = self.attempt.get();
        Report {
            headline: words::headline(attempt).into(),
            onward: if self.controller.cursor.is_active() { words::onward(attempt.stage()) } else { "" },
            note: match self.hint() {
                Some(hint) => advice::hint(hint, attempt.round().position()),
                None => words::note(attempt, &self.progress.get()),
            },
            caution: "",
            verdict: attempt.stage().verdict(),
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
        let (attempt, Some(square)) = (self.attempt.peek(), Square::from_index(cell)) else { return };
        let is_guarded = clock::now() - self.moved_at.get_value() < RESULT_GUARD_MS.into();
        match (attempt.play(square), attempt.stage()) {
            (Ok(played), _) => self.advance(played, true),
            (_, Stage::Solved) if via != Via::Name && !is_guarded => self.perform(Command::Next),
            (_, Stage::Refuted) if via != Via::Name && !is_guarded => self.perform(Command::Retry),
            (Err(illegal), _) => self.controller.refuse(words::refusal(attempt, square, illegal), via),
        }
    }

    fn perform(&self, command: Command) {
        let (attempt, announcer) = (self.attempt.peek(), self.controller.announcer);
        match command {
            Command::Hint if attempt.stage() == Stage::Solving => {
                self.hinted.set(Some(attempt));
                announcer.set_notice(None);
                announcer.say(table::HINT.into());
            }
            Command::AskToReset => announcer.open_dialog(self.reset_dialog.get_untracked()),
            Command::Reset => {
                self.progress.reset();
                self.show(Attempt::default(), notices::PROGRESS_RESET.into());
            }
            _ => _ = self.puzzle_for(command).map(|index| self.open(Attempt::new(index))),
        }
    }
}
