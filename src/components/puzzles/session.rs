//! Any page of puzzles: it hands each input to the `Solver`, and says and sounds what comes of it.

use std::time::Duration;

use rules::{Move, Rules};

use crate::{
    browser::{
        address, clock, screens,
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
        lists::in_a_row,
        messages::t,
        play::table,
        puzzles::{attempt as words, notices},
        words::Words,
    },
};

/// For each move that the computer plays for both sides, which must be heard as well as seen.
const SHOWING_TIME: Duration = Duration::from_millis(1200);

/// What the page of a source shows, and does for it in the browser.
pub trait Page: Source<Problem: Problem<Game: Words + Conventions>>
where
    Attempt<Self::Problem>: Saved,
{
    fn cells(session: Solving<Self>) -> Cells;
    fn report(session: Solving<Self>) -> Report;

    /// What is spoken ahead of a new puzzle's board.
    fn introduction(_: Attempt<Self::Problem>) -> String {
        String::new()
    }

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
    pub fn of(controller: Controller, solver: Solver<P, Browser>) -> Self {
        Self { controller, attempt: solver.attempt, solver: RwSignal::new(solver) }
    }

    pub fn source(self) -> P {
        self.solver.read().source.clone()
    }

    pub fn send(self, input: Input<'_>) {
        untrack(|| {
            let mut solver = self.solver.get();
            let effects = solver.update(input, clock::moment());
            self.solver.set(solver);
            effects.into_iter().for_each(|effect| self.carry_out(effect));
        });
    }

    /// Another game has another board and other buttons. The focus would be lost with the old ones, and a second tap would find the new.
    fn send_and_follow(self, input: Input<'_>) {
        let game = || self.attempt.peek().round().position().id();
        let before = game();
        self.send(input);
        if game() != before {
            screens::shield();
            self.focus_the_board();
        }
    }

    /// Once it has been built.
    fn focus_the_board(self) {
        let cursor = self.controller.cursor;
        request_animation_frame(move || cursor.move_to(cursor.center()));
    }

    /// How to go on from a result.
    pub fn onward(self) -> String {
        let attempt = self.attempt.get();
        words::onward(attempt.stage(), P::has_next(attempt), self.controller.way_of_playing())
    }

    fn carry_out(self, effect: Effect<Move<<P::Problem as Problem>::Game>>) {
        let (attempt, controller) = (self.attempt.peek(), self.controller);
        let (position, announcer) = (attempt.round().position(), controller.announcer);
        let announcement = match effect {
            Effect::Opened => in_a_row([P::introduction(attempt), table::reading(position)]),
            Effect::Hinted => t!(play_hint),
            Effect::Showing => String::new(),
            Effect::Moved { by_person } => {
                controller
                    .sound(attempt.verdict().map_or(Sound::Move(!position.turn()), Sound::End), by_person);
                table::last_move(attempt.round())
            }
            Effect::Refused(place, illegal, via) => {
                return controller.refuse(words::refusal(attempt, place, illegal, P::has_next(attempt)), via);
            }
            Effect::Fetch(number) => return P::fetch(self, number),
            Effect::Share => return P::share(self),
            Effect::Leave(href) => return address::go_to(&href),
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
        controller.show_board(self.source().is_puzzle(attempt).then(|| position.board_kind()));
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
        if announcer.spoken.get().is_empty() && untrack(|| self.source()).is_puzzle(self.attempt.peek()) {
            announcer.say(self.reading());
        }
        P::watch(session);
        reply_when_due(
            move || Some(session.attempt.get()).filter(|attempt| attempt.stage() == Stage::Waiting),
            move || if session.attempt.peek().is_played_for_both() { SHOWING_TIME } else { THINKING_TIME },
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
        self.send_and_follow(Input::Choose(cell, via));
    }

    fn perform(&self, command: Command) {
        let Command::Puzzle(command) = command else { return };
        match command {
            PuzzleCommand::WarmUp | PuzzleCommand::Next => self.send_and_follow(Input::Command(command)),
            _ => self.send(Input::Command(command)),
        }
        // Their buttons may go.
        if matches!(command, PuzzleCommand::Today | PuzzleCommand::Missed) {
            self.focus_the_board();
        }
    }
}
