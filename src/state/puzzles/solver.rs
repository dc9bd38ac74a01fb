//! One tab at any page of puzzles: it takes a move, judges it, answers it, and has its source count it.

use engine::forced::Puzzle;
use rules::{Grid, IllegalMove, Move, Rules};

use super::{
    attempt::{Attempt, Problem, Stage},
    source::{Deed, Notice, Source, Step, Steps},
};
use crate::state::{
    commands::{PuzzleCommand, Via},
    links::query::Query,
    moment::Moment,
    play::table::RESULT_GUARD_MS,
    saved::{
        formats::Saved,
        home::Home,
        shelf::{Kept, Shelf},
    },
};

const DOUBLE_TAP_MS: f64 = 500.0;

#[derive(Clone, Copy)]
pub enum Input<'a> {
    Arrive(Query<'a>),
    IntoView(Query<'a>),
    /// Only time has passed.
    Tick,
    Choose(usize, Via),
    /// The computer's pause is over.
    Answer,
    Command(PuzzleCommand),
    Fetched(u16, Option<&'a Puzzle>),
}

/// What there is to say, sound or fetch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect<M> {
    Opened,
    Hinted,
    /// The computer begins to show the solution.
    Showing,
    Moved {
        by_person: bool,
    },
    Refused(M, IllegalMove, Via),
    Fetch(u16),
    Tell(Notice),
    Share,
    Leave(String),
}

type Effects<P> = Vec<Effect<Move<<<P as Source>::Problem as Problem>::Game>>>;

/// What was pressed to go on to a puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pressed {
    Cell(usize),
    Next,
}

#[derive(Clone)]
pub struct Solver<P: Source, S: Shelf>
where
    Attempt<P::Problem>: Saved,
{
    pub source: P,
    pub attempt: S::Kept<Attempt<P::Problem>>,
    moved_at_ms: f64,
    opened_at_ms: f64,
    led_on_by: Option<Pressed>,
}

impl<P: Source, S: Shelf> Solver<P, S>
where
    Attempt<P::Problem>: Saved,
{
    /// It shows `attempt` until it has arrived. `game` is its part of the key.
    pub fn new(source: P, attempt: Attempt<P::Problem>, shelf: S, game: Option<&'static str>) -> Self {
        let attempt = shelf.keep(game, Home::Tab, attempt);
        Self { source, attempt, moved_at_ms: f64::MIN, opened_at_ms: f64::MIN, led_on_by: None }
    }

    pub fn update(&mut self, input: Input<'_>, now: Moment) -> Effects<P> {
        self.source.look_at_the_time(now);
        let held = self.attempt.get();
        let steps = match input {
            Input::Arrive(query) => {
                let source = self.source.clone();
                source.follow();
                self.attempt.follow(move || source.first());
                self.source.arrive(self.attempt.get(), query, now)
            }
            Input::IntoView(query) => self.source.come_into_view(held, query, now),
            Input::Tick => Vec::new(),
            Input::Fetched(number, puzzle) => self.source.receive(number, puzzle.copied()),
            Input::Command(PuzzleCommand::Next)
                if P::NEXT_SPENDS && self.is_second_tap(Pressed::Next, now) =>
            {
                Vec::new()
            }
            Input::Choose(cell, Via::Pointer) if self.is_second_tap(Pressed::Cell(cell), now) => Vec::new(),
            Input::Choose(..)
            | Input::Answer
            | Input::Command(PuzzleCommand::Hint | PuzzleCommand::ShowSolution)
                if !self.source.is_puzzle(held) =>
            {
                Vec::new()
            }
            Input::Choose(cell, via) => return self.choose(cell, via, now),
            Input::Answer => return self.advance(held.answered(), false, now),
            Input::Command(PuzzleCommand::ShowSolution) => {
                return self.help(held.shown(), Effect::Showing, now);
            }
            Input::Command(PuzzleCommand::Hint) => match held.stage() {
                Stage::Solving => return self.help(held.hinted(), Effect::Hinted, now),
                Stage::Refuted => return self.help(Attempt::at(held.problem).hinted(), Effect::Hinted, now),
                Stage::Waiting | Stage::Solved => Vec::new(),
            },
            Input::Command(command) => {
                self.led_on_by = (command == PuzzleCommand::Next).then_some(Pressed::Next);
                self.source.perform(command, held, now)
            }
        };
        self.take(steps, now)
    }

    /// It would skip, or spoil, a puzzle that has not been seen yet.
    fn is_second_tap(&self, pressed: Pressed, now: Moment) -> bool {
        self.led_on_by == Some(pressed) && now.ms - self.opened_at_ms < DOUBLE_TAP_MS
    }

    fn take(&mut self, steps: Steps<P>, now: Moment) -> Effects<P> {
        let take = |step| match step {
            Step::Open(attempt) => {
                self.attempt.set(attempt);
                self.opened_at_ms = now.ms;
                Effect::Opened
            }
            Step::Fetch(number) => Effect::Fetch(number),
            Step::Tell(notice) => Effect::Tell(notice),
            Step::Share => Effect::Share,
            Step::Leave(href) => Effect::Leave(href),
        };
        steps.into_iter().map(take).collect()
    }

    fn choose(&mut self, cell: usize, via: Via, now: Moment) -> Effects<P> {
        let held = self.attempt.get();
        let place = held.round().position().board().place_at(cell);
        let leads_on = via != Via::Name && now.ms - self.moved_at_ms >= RESULT_GUARD_MS.into();
        let onward = match (held.play(place), held.stage()) {
            (Ok(played), _) => return self.advance(played, true, now),
            (_, Stage::Solved) if leads_on && P::has_next(held) => PuzzleCommand::Next,
            (_, Stage::Refuted) if leads_on => PuzzleCommand::Retry,
            (_, Stage::Solved | Stage::Refuted) if via == Via::Pointer => return Vec::new(),
            (Err(illegal), _) => return vec![Effect::Refused(place, illegal, via)],
        };
        self.led_on_by = Some(Pressed::Cell(cell));
        let steps = self.source.perform(onward, held, now);
        self.take(steps, now)
    }

    fn advance(&mut self, attempt: Attempt<P::Problem>, by_person: bool, now: Moment) -> Effects<P> {
        self.attempt.set(match attempt.stage() {
            Stage::Solved if !attempt.is_shown() => self.source.score(Deed::Solved, attempt, now),
            _ if by_person && attempt.has_gone_wrong() => self.source.score(Deed::Missed, attempt, now),
            _ if by_person => self.source.score(Deed::WentOn, attempt, now),
            _ => attempt,
        });
        (self.moved_at_ms, self.led_on_by) = (now.ms, None);
        vec![Effect::Moved { by_person }]
    }

    fn help(
        &mut self,
        helped: Attempt<P::Problem>,
        effect: Effect<Move<<P::Problem as Problem>::Game>>,
        now: Moment,
    ) -> Effects<P> {
        self.attempt.set(self.source.score(Deed::TookHelp, helped, now));
        vec![effect]
    }
}
