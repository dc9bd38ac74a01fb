//! What every page of puzzles does with a move: it shows it, judges it, and answers it.

use std::time::Duration;

use leptos::prelude::*;
use rules::{Grid, Rules};

use crate::{
    browser::{clock, sound::Sound, storage::Stored},
    components::frame::{
        controller::{Controller, Session, Via},
        thinking::{THINKING_TIME, reply_when_due},
    },
    state::{
        commands::Command,
        play::table::RESULT_GUARD_MS,
        puzzles::attempt::{Attempt, Problem, Stage},
        saved::formats::Saved,
    },
    text::{messages::t, play::table, puzzles::attempt as words, words::Words},
};

/// For each move of a solution, which must be heard as well as seen.
const SHOWING_TIME: Duration = Duration::from_millis(1200);

pub trait PuzzlePage<P: Problem<Game: Words>>: Session + Copy
where
    Attempt<P>: Saved,
{
    /// Whether a tap on a solved puzzle leads to the next.
    const HAS_NEXT: bool;

    fn controller(self) -> Controller;
    fn stored(self) -> Stored<Attempt<P>>;
    fn moved_at(self) -> StoredValue<f64>;
    /// Keeps the address, and whatever else is the page's own, in step with the board.
    fn on_show(self, attempt: Attempt<P>);
    /// Counts what the move that led to `attempt` has earned.
    fn on_move(self, attempt: Attempt<P>, by_person: bool);

    /// Notes what help costs.
    fn on_help(self, _: Attempt<P>) {}

    /// `Command::Hint` or `Command::ShowSolution`.
    fn help(self, command: Command) {
        let attempt = self.stored().peek();
        let (helped, announcement) = match (command, attempt.stage()) {
            (Command::ShowSolution, _) => (attempt.shown(), String::new()),
            (_, Stage::Solving) => (attempt.hinted(), t!(play_hint)),
            (_, Stage::Refuted) => (Attempt::at(attempt.problem).hinted(), t!(play_hint)),
            _ => return,
        };
        self.on_help(helped);
        self.show(helped, announcement);
    }

    fn open(self, attempt: Attempt<P>) {
        self.show(attempt, table::reading(attempt.round().position()));
    }

    fn show(self, attempt: Attempt<P>, announcement: String) {
        self.stored().set(attempt);
        self.on_show(attempt);
        self.controller().announcer.set_notice(None);
        self.controller().announcer.say(announcement);
    }

    fn advance(self, attempt: Attempt<P>, by_person: bool) {
        self.on_move(attempt, by_person);
        self.show(attempt, table::last_move(attempt.round()));
        self.moved_at().set_value(clock::now());
        let moved = Sound::Move(!attempt.round().position().turn());
        self.controller().sound(attempt.verdict().map_or(moved, Sound::End), by_person);
    }

    fn answer_when_due(self) {
        let awaited = move || Some(self.stored().get()).filter(|attempt| attempt.stage() == Stage::Waiting);
        reply_when_due(
            awaited,
            move || if self.stored().peek().is_shown() { SHOWING_TIME } else { THINKING_TIME },
            move || self.advance(self.stored().peek().answered(), false),
        );
    }

    fn try_cell(self, cell: usize, via: Via) {
        let attempt = self.stored().peek();
        let place = attempt.round().position().board().place_at(cell);
        let leads_on =
            via != Via::Name && clock::now() - self.moved_at().get_value() >= RESULT_GUARD_MS.into();
        match (attempt.play(place), attempt.stage()) {
            (Ok(played), _) => self.advance(played, true),
            (_, Stage::Solved) if leads_on && Self::HAS_NEXT => self.perform(Command::Next),
            (_, Stage::Refuted) if leads_on => self.perform(Command::Retry),
            (_, Stage::Solved | Stage::Refuted) if via == Via::Pointer => {}
            (Err(illegal), _) => {
                self.controller().refuse(words::refusal(attempt, place, illegal, Self::HAS_NEXT), via)
            }
        }
    }
}
