//! A game's endless puzzles, as a source: one after another from its stock, rated at the first try.

use engine::{Verdict, forced::Puzzle, stock::Stock};
use rules::{Mark, Round};

use super::{
    attempt::Stage,
    source::{Deed, Notice, Source, Step, Steps},
    stock::{EndlessAttempt, EndlessProgress, Stocked},
};
use crate::state::{
    commands::PuzzleCommand,
    conventions::Conventions,
    links::query::Query,
    moment::Moment,
    saved::shelf::{Kept, Shelf},
};

#[derive(Clone)]
pub struct Endless<S: Shelf> {
    pub stock: Stock,
    pub practice: S::Kept<EndlessProgress>,
    /// The number of the puzzle that is on its way, or that failed to come, and what is to be said with it.
    wanted: Option<(u16, Option<Notice>)>,
}

impl<S: Shelf> Endless<S> {
    pub fn new(stock: Stock, shelf: S) -> Self {
        Self { stock, practice: shelf.shared(stock.game.key_part()), wanted: None }
    }

    /// Without a `number`, the next.
    fn fetch(&mut self, number: Option<u16>, notice: Option<Notice>, now: Moment) -> Steps<Self> {
        let number = number.unwrap_or_else(|| self.practice.get().next(self.stock, now.luck));
        self.wanted = Some((number, notice));
        vec![Step::Fetch(number)]
    }

    fn meet(&self, attempt: EndlessAttempt, verdict: Option<Verdict>, now: Moment) {
        let stock = self.stock;
        self.practice
            .update(move |practice| practice.meet(stock, attempt.problem.number, verdict, now.seconds));
    }
}

impl<S: Shelf> Source for Endless<S> {
    type Problem = Stocked;

    const NEXT_SPENDS: bool = true;

    fn follow(&self) {
        self.practice.follow(EndlessProgress::default);
    }

    fn first(&self) -> EndlessAttempt {
        EndlessAttempt::at(Stocked::new(0, Puzzle { start: Round::of(self.stock.game, Mark::X), moves: 0 }))
    }

    fn is_puzzle(&self, held: EndlessAttempt) -> bool {
        held.problem.number > 0
    }

    /// The URL's puzzle, else the one that this tab left unsolved, else the next.
    fn arrive(&mut self, held: EndlessAttempt, query: Query<'_>, now: Moment) -> Steps<Self> {
        let (named, notice) = match query.number("puzzle", 1..=self.stock.count().into()) {
            Ok(named) => (named.map(|number| number as u16), None),
            Err(fault) => (None, Some(Notice::BadLink(fault))),
        };
        if self.is_puzzle(held)
            && named.map_or(held.stage() != Stage::Solved, |number| number == held.problem.number)
        {
            return [Step::Open(held)].into_iter().chain(notice.map(Step::Tell)).collect();
        }
        self.fetch(named, notice, now)
    }

    fn receive(&mut self, number: u16, puzzle: Option<Puzzle>) -> Steps<Self> {
        let Some((_, notice)) = self.wanted.clone().filter(|&(wanted, _)| wanted == number) else {
            return Vec::new();
        };
        let Some(puzzle) = puzzle else { return vec![Step::Tell(Notice::NotFetched)] };
        self.wanted = None;
        [Step::Open(EndlessAttempt::at(Stocked::new(number, puzzle)))]
            .into_iter()
            .chain(notice.map(Step::Tell))
            .collect()
    }

    fn perform(&mut self, command: PuzzleCommand, held: EndlessAttempt, now: Moment) -> Steps<Self> {
        match (command, self.wanted.as_ref().map(|&(number, _)| number)) {
            (PuzzleCommand::Next, Some(wanted)) => self.fetch(Some(wanted), None, now),
            _ if !self.is_puzzle(held) => Vec::new(),
            (PuzzleCommand::Next, None) => {
                self.meet(held, None, now);
                self.fetch(None, None, now)
            }
            (PuzzleCommand::Missed, _) => {
                match self.practice.get().next_missed(self.stock, held.problem.number) {
                    Some(number) => self.fetch(Some(number), None, now),
                    None => Vec::new(),
                }
            }
            (PuzzleCommand::Retry, _) => vec![Step::Open(EndlessAttempt::at(held.problem.tried_again()))],
            _ => Vec::new(),
        }
    }

    fn score(&mut self, deed: Deed, mut attempt: EndlessAttempt, now: Moment) -> EndlessAttempt {
        let verdict = match deed {
            Deed::WentOn => return attempt,
            Deed::TookHelp => None,
            Deed::Missed => Some(Verdict::Loss),
            Deed::Solved => Some(Verdict::Win),
        };
        let is_rated = verdict.is_some() && !self.practice.get().has_met(attempt.problem.number);
        self.meet(attempt, verdict, now);
        attempt.problem = attempt.problem.tried_again();
        attempt.problem.has_slipped |= deed != Deed::Solved;
        let Stocked { number, has_slipped, .. } = attempt.problem;
        self.practice.update(move |practice| practice.set_missed(number, has_slipped));
        if is_rated {
            attempt.problem.rated =
                self.practice.get().rating.change(now.seconds).map(|change| (true, change));
        }
        attempt
    }

    fn query(&self, attempt: EndlessAttempt) -> String {
        format!("puzzle={}", attempt.problem.number)
    }
}
