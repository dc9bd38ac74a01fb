//! Any page of puzzles: it hands each input to the `Solver`, and says and sounds what comes of it.

use std::time::Duration;

use rules::{Move, Rules};

use crate::{
    browser::{
        address, clock,
        sound::Sound,
        storage::{Browser, Stored},
    },
    components::{
        board::cells::Cells,
        frame::{
            controller::{Controller, Report, Session},
            thinking::{THINKING_TIME, reply_when_due},
        },
    },
    prelude::*,
    state::{
        commands::{Command, PuzzleCommand, Via},
        conventions::Conventions,
        links::query::Query,
        puzzles::{
            attempt::{Attempt, Problem, Stage},
            solver::{Effect, Input, Solver},
            source::{Notice, Source},
        },
        saved::{formats::Saved, shelf::Kept},
    },
    text::{
        messages::t,
        play::table,
        puzzles::{attempt as words, notices},
        words::Words,
    },
};

/// For each move of a solution, which must be heard as well as seen.
const SHOWING_TIME: Duration = Duration::from_millis(1200);

/// What the page of a source shows, and does for it in the browser.
pub trait Page: Source<Problem: Problem<Game: Words + Conventions>>
where
    Attempt<Self::Problem>: Saved,
{
    fn cells(session: Solving<Self>) -> Cells;
    fn report(session: Solving<Self>) -> Report;

    /// Starts to listen for whatever else it follows.
    fn watch(_: Solving<Self>) {}
    fn fetch(_: Solving<Self>, _number: u16) {}
    fn share(_: Solving<Self>) {}
}

pub struct Solving<P: Page>
where
    Attempt<P::Problem>: Saved,
{
    pub controller: Controller,
    pub attempt: Stored<Attempt<P::Problem>>,
    solver: RwSignal<Solver<P, Browser>>,
}

// Deriving these would ask for `P: Copy`.
impl<P: Page> Copy for Solving<P> where Attempt<P::Problem>: Saved {}
impl<P: Page> Clone for Solving<P>
where
    Attempt<P::Problem>: Saved,
{
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: Page> Solving<P>
where
    Attempt<P::Problem>: Saved,
{
    pub(super) fn of(controller: Controller, solver: Solver<P, Browser>) -> Self {
        Self { controller, attempt: solver.attempt, solver: RwSignal::new(solver) }
    }

    pub fn source(self) -> P {
        self.solver.read().source.clone()
    }

    pub(super) fn send(self, input: Input<'_>) {
        untrack(|| {
            let mut solver = self.solver.get();
            let effects = solver.update(input, clock::moment());
            self.solver.set(solver);
            effects.into_iter().for_each(|effect| self.carry_out(effect));
        });
    }

    fn carry_out(self, effect: Effect<Move<<P::Problem as Problem>::Game>>) {
        let (attempt, controller) = (self.attempt.peek(), self.controller);
        let (position, announcer) = (attempt.round().position(), controller.announcer);
        let announcement = match effect {
            Effect::Opened => table::reading(position),
            Effect::Hinted => t!(play_hint),
            Effect::Showing => String::new(),
            Effect::Moved { by_person } => {
                controller
                    .sound(attempt.verdict().map_or(Sound::Move(!position.turn()), Sound::End), by_person);
                table::last_move(attempt.round())
            }
            Effect::Refused(place, illegal, via) => {
                return controller.refuse(words::refusal(attempt, place, illegal, P::HAS_NEXT), via);
            }
            Effect::Fetch(number) => return P::fetch(self, number),
            Effect::Share => return P::share(self),
            Effect::Tell(notice) => {
                let sentence = notices::notice(notice.clone(), position);
                return match notice {
                    Notice::NoEarlierDay | Notice::NoLaterDay => announcer.remark(sentence),
                    Notice::ProgressReset => announcer.say(sentence),
                    Notice::NotFetched => announcer.notify(&sentence),
                    _ => announcer.set_notice(Some(sentence)),
                };
            }
        };
        controller.show_board(Some(position.board_kind()));
        address::replace_query(&self.source().query(attempt));
        announcer.set_notice(None);
        announcer.say(announcement);
    }
}

impl<P: Page> Session for Solving<P>
where
    Attempt<P::Problem>: Saved,
{
    fn take_over(&self) {
        let (session, announcer) = (*self, self.controller.announcer);
        announcer.set_notice(None);
        self.send(Input::Arrive(Query(&address::query())));
        if announcer.spoken.get().is_empty() && P::is_puzzle(self.attempt.peek()) {
            announcer.say(self.reading());
        }
        P::watch(session);
        reply_when_due(
            move || Some(session.attempt.get()).filter(|attempt| attempt.stage() == Stage::Waiting),
            move || if session.attempt.peek().is_shown() { SHOWING_TIME } else { THINKING_TIME },
            move || session.send(Input::Answer),
        );
    }

    fn cells(&self) -> Cells {
        P::cells(*self)
    }

    fn report(&self) -> Report {
        P::report(*self)
    }

    fn reading(&self) -> String {
        table::reading(self.attempt.peek().round().position())
    }

    fn choose(&self, cell: usize, via: Via) {
        self.send(Input::Choose(cell, via));
    }

    fn perform(&self, command: Command) {
        let Command::Puzzle(command) = command else { return };
        self.send(Input::Command(command));
        if command == PuzzleCommand::Today {
            // Its button has gone, and the board may have been built anew.
            let cursor = self.controller.cursor;
            request_animation_frame(move || cursor.move_to(cursor.center()));
        }
    }
}
