//! What is known of positions: worked out in the page for the classic game, and heard from the worker for the rest.

use engine::{Candidate, Prospect, Verdict, Worth, classic::minimax};
use rules::{Classic, Mark, Move, Outcome, Variant};

use crate::state::conventions::Conventions;

/// Several of the longest rounds' worth.
const MOST_FINDINGS: usize = 1000;

/// The best first.
pub type Candidates<G> = Vec<Candidate<Move<G>>>;

pub trait Valued: Conventions {
    /// The worth of every move, if it is so quickly found that the worker need not be asked.
    fn values_at_hand(self) -> Option<Candidates<Self>> {
        None
    }
}

impl Valued for Classic {
    fn values_at_hand(self) -> Option<Candidates<Self>> {
        Some(minimax::weigh(self))
    }
}

impl Valued for Variant {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    Glance,
    Study,
}

/// The latest last.
#[derive(Clone)]
pub struct Findings<G: Valued>(Vec<(G, Effort, Candidates<G>)>);

impl<G: Valued> Default for Findings<G> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<G: Valued> Findings<G> {
    pub fn add(&mut self, position: G, effort: Effort, candidates: Candidates<G>) {
        if self.0.len() == MOST_FINDINGS {
            self.0.remove(0);
        }
        self.0.push((position, effort, candidates));
    }

    pub(super) fn view_of(&self, position: G) -> Option<View<Move<G>>> {
        let turn = position.turn();
        let verdict = match position.outcome() {
            Some(Outcome::Draw) => Verdict::Draw,
            Some(Outcome::Win(winner)) if winner == turn => Verdict::Win,
            Some(Outcome::Win(_)) => Verdict::Loss,
            None => {
                let (effort, candidates) = match self.0.iter().rfind(|(found, ..)| *found == position) {
                    Some((_, effort, candidates)) => (*effort, candidates.clone()),
                    None => (Effort::Study, position.values_at_hand()?),
                };
                return Some(View { turn, worth: candidates.first()?.worth, candidates, effort });
            }
        };
        let worth = Worth::Proven(Prospect { verdict, moves: 0 });
        Some(View { turn, worth, candidates: Vec::new(), effort: Effort::Study })
    }
}

/// How one position stands.
#[derive(Clone, Debug, PartialEq)]
pub struct View<M> {
    pub turn: Mark,
    /// To the side to move.
    pub worth: Worth,
    /// The best first.
    pub candidates: Vec<Candidate<M>>,
    effort: Effort,
}

impl<M: Copy + PartialEq> View<M> {
    /// From -1 to 1.
    pub fn value_for(&self, mark: Mark) -> f32 {
        if mark == self.turn { self.worth.value() } else { -self.worth.value() }
    }

    /// What is proven of the next position is proven of the move that was `played` to reach it.
    pub(super) fn learn(&mut self, played: Candidate<M>) {
        let is_proven = |candidate: &Candidate<_>| matches!(candidate.worth, Worth::Proven(_));
        let known = self.candidates.iter().position(|candidate| candidate.place == played.place);
        if !is_proven(&played) || known.is_some_and(|index| is_proven(&self.candidates[index])) {
            return;
        }
        self.candidates.retain(|candidate| candidate.place != played.place);
        let rank =
            self.candidates.partition_point(|candidate| candidate.worth.value() >= played.worth.value());
        self.candidates.insert(rank, played);
        // A lone lost move doesn't show that the others lose too.
        if self.candidates.len() > 1 || played.worth.value() > 0.0 {
            self.worth = self.candidates[0].worth;
        }
    }

    pub(super) fn is_settled(&self) -> bool {
        self.effort == Effort::Study || matches!(self.worth, Worth::Proven(_))
    }
}
