//! What differs between pages of puzzles: which one comes when, and what a try at it earns.

use engine::forced::Puzzle;

use super::{
    attempt::{Attempt, Problem},
    daily::calendar::BadDate,
};
use crate::state::{
    commands::PuzzleCommand,
    links::query::{BadLink, Query},
    moment::Moment,
};

/// `held` is the try that is on the board.
pub trait Source: Clone + Send + Sync + 'static {
    type Problem: Problem;

    /// Whether Next uses up the puzzle that it leaves.
    const NEXT_SPENDS: bool = false;

    /// Loads what it has stored.
    fn follow(&self);
    /// What a tab holds until it has a try of its own.
    fn first(&self) -> Attempt<Self::Problem>;
    fn arrive(&mut self, held: Attempt<Self::Problem>, query: Query<'_>, now: Moment) -> Steps<Self>;
    /// Any command but those for help.
    fn perform(&mut self, command: PuzzleCommand, held: Attempt<Self::Problem>, now: Moment) -> Steps<Self>;
    /// Counts a deed, and gives the try with anything that it should remember of that.
    fn score(&mut self, deed: Deed, attempt: Attempt<Self::Problem>, now: Moment) -> Attempt<Self::Problem>;
    /// That of the address. The moves stay out of it, where they would be a link's and give the answer away.
    fn query(&self, attempt: Attempt<Self::Problem>) -> String;

    /// Whether a tap on `held`, once it is solved, leads to the next.
    fn has_next(_held: Attempt<Self::Problem>) -> bool {
        true
    }

    /// Whether `held` is a puzzle that is on show, and not a board that waits for one.
    fn is_puzzle(&self, _held: Attempt<Self::Problem>) -> bool {
        true
    }

    /// Comes before every input.
    fn look_at_the_time(&mut self, _now: Moment) {}

    fn come_into_view(&mut self, _held: Attempt<Self::Problem>, _: Query<'_>, _: Moment) -> Steps<Self> {
        Vec::new()
    }

    /// The answer to a `Step::Fetch`.
    fn receive(&mut self, _number: u16, _puzzle: Option<Puzzle>) -> Steps<Self> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    TookHelp,
    /// A right move, with more to come.
    WentOn,
    /// It counts at once, or a Retry ahead of the answer would hide it.
    Missed,
    Solved,
}

pub type Steps<S> = Vec<Step<<S as Source>::Problem>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step<P: Problem> {
    Open(Attempt<P>),
    /// The endless puzzle with this number.
    Fetch(u16),
    Tell(Notice),
    Share,
    /// For the page at this address.
    Leave(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    BadLink(BadLink),
    BadDate(BadDate),
    /// The device's date is before the first daily puzzle.
    WrongClock,
    YesterdayWaits,
    NoEarlierDay,
    NoLaterDay,
    NotFetched,
    ProgressReset,
}
