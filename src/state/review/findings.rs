//! What is known of positions: worked out in the page for the classic game, and heard from the worker for the rest.
//!
//! Each finding is a function of its position alone, so it doesn't matter when or why it was asked for.

use engine::{Candidate, FEW, Prospect, Verdict, Worth, classic::minimax};
use rules::{Classic, Mark, Move, Outcome, Variant};

use crate::state::conventions::Conventions;

/// Several of the longest rounds' worth.
const MOST_FINDINGS: usize = 2000;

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

/// The latest last.
#[derive(Clone)]
pub struct Findings<G: Valued>(Vec<(G, Candidates<G>)>);

impl<G: Valued> Default for Findings<G> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<G: Valued> Findings<G> {
    pub fn add(&mut self, position: G, candidates: Candidates<G>) {
        if self.0.len() == MOST_FINDINGS {
            self.0.remove(0);
        }
        self.0.push((position, candidates));
    }

    fn heard(&self, position: G) -> Option<&Candidates<G>> {
        self.0.iter().rfind(|(found, _)| *found == position).map(|(_, candidates)| candidates)
    }

    /// Every move that the worker has weighed. Those in the review's `view` have the worth that it has found since.
    pub fn all_in(&self, position: G, view: &View<Move<G>>) -> Candidates<G> {
        let closer = |own: &Candidate<Move<G>>| {
            *view.candidates.iter().find(|other| other.place == own.place).unwrap_or(own)
        };
        self.heard(position).into_iter().flatten().map(closer).collect()
    }

    pub fn view_of(&self, position: G) -> Option<View<Move<G>>> {
        let turn = position.turn();
        let verdict = match position.outcome() {
            Some(Outcome::Draw) => Verdict::Draw,
            Some(Outcome::Win(winner)) if winner == turn => Verdict::Win,
            Some(Outcome::Win(_)) => Verdict::Loss,
            None => {
                // In a long game only the first few have been searched well.
                let most = if position.is_long() { FEW } else { usize::MAX };
                let heard = self.heard(position).map(|all| all.iter().copied().take(most).collect());
                let candidates = heard.or_else(|| position.values_at_hand())?;
                return Some(View { turn, worth: candidates.first()?.worth, candidates });
            }
        };
        Some(View { turn, worth: Worth::Proven(Prospect { verdict, moves: 0 }), candidates: Vec::new() })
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
}

impl<M: Copy + PartialEq> View<M> {
    /// The worth of the move of `mover` that led here.
    pub fn worth_of_reaching(&self, mover: Mark) -> Worth {
        self.worth.passed_back(mover == self.turn)
    }

    /// From -1 to 1.
    pub fn value_for(&self, mark: Mark) -> f32 {
        if mark == self.turn { self.worth.value() } else { -self.worth.value() }
    }

    /// Takes in a closer look at one move. One that was no candidate becomes one only if it is the best.
    pub(super) fn learn(&mut self, closer: Candidate<M>) {
        let known = self.candidates.iter().position(|candidate| candidate.place == closer.place);
        let rank = |candidates: &[Candidate<M>]| {
            candidates.partition_point(|other| other.worth.value() >= closer.worth.value())
        };
        match known {
            Some(index) if self.candidates[index].worth.verdict().is_some() => return,
            Some(index) => _ = self.candidates.remove(index),
            None if rank(&self.candidates) > 0 => return,
            None => {}
        }
        self.candidates.insert(rank(&self.candidates), closer);
        self.worth = match self.candidates[0].worth {
            // The few that were weighed don't prove that no other move does better.
            best if best.verdict().is_some_and(|verdict| verdict != Verdict::Win) => {
                Worth::Estimate(best.value().max(-ALL_BUT_CERTAIN))
            }
            best => best,
        };
    }
}

const ALL_BUT_CERTAIN: f32 = 0.98;
