//! What a review makes of one move, and of each place on the board.

use engine::{Candidate, Prospect, Verdict, Worth};
use rules::{Grid, Move};

use super::{
    analysis::Analysis,
    findings::{Candidates, Valued},
    round_review::{RoundReview, Turning},
};

/// How many of the best moves are pointed out.
pub const FEW: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement<M> {
    pub grade: Grade,
    pub played: Candidate<M>,
    /// Equally good ones. None if the move played was a best one.
    pub better: Vec<Candidate<M>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    TurningPoint,
    Mistake,
    SlowerWin,
    /// Only a puzzle's solver is told so.
    Best,
}

/// What is shown on one empty place.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Value {
    /// Only on a small board, which has room for it.
    pub prospect: Option<Prospect>,
    pub tag: Option<Tag>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tag {
    Played,
    Better,
    Favored,
    Candidate,
}

impl Tag {
    /// For its message, and its class.
    pub fn id(self) -> &'static str {
        ["played", "better", "favored", "candidate"][self as usize]
    }
}

impl<G: Valued> Analysis<G> {
    /// What there is to say of move `number`. The classic game has words for any move; the others, for the turning point.
    pub fn judgement(self, review: &RoundReview<Move<G>>, number: usize) -> Option<Judgement<Move<G>>> {
        let place = self.round().moves().nth(number.checked_sub(1)?).filter(|_| self.judges(number))?;
        if !G::IS_CLASSIC {
            let Turning { played, better, .. } =
                review.turning().filter(|turning| turning.at + 1 == number)?;
            return Some(Judgement { grade: Grade::TurningPoint, played, better: vec![better] });
        }
        let view = review.view(number - 1)?;
        let played = *view.candidates.iter().find(|candidate| candidate.place == place)?;
        let grade = match played.worth {
            worth if worth == view.worth => {
                let is_solvers = self.is_of_a_puzzle() && self.computer_at(number) == Some(!view.turn);
                return is_solvers.then_some(Judgement { grade: Grade::Best, played, better: Vec::new() });
            }
            worth if worth.value() < view.worth.value() => Grade::Mistake,
            Worth::Proven(Prospect { verdict: Verdict::Win, .. }) => Grade::SlowerWin,
            _ => return None,
        };
        let better = view.candidates.iter().copied().filter(|best| best.worth == view.worth).collect();
        Some(Judgement { grade, played, better })
    }

    /// The judgement of the move that was played from the position on the board.
    pub fn next_judgement(self, review: &RoundReview<Move<G>>) -> Option<Judgement<Move<G>>> {
        self.judgement(review, self.shown().len() + 1)
    }

    /// The moves that have been weighed in the position on the board, unless values are hidden.
    pub fn candidates(self, review: &RoundReview<Move<G>>) -> Candidates<G> {
        let view = review.view(self.shown().len()).filter(|_| !self.hides_values());
        view.map(|view| view.candidates.clone()).unwrap_or_default()
    }

    /// One for each place of the position on the board.
    pub fn values(self, review: &RoundReview<Move<G>>) -> Vec<Value> {
        let (position, judgement) = (self.shown().position(), self.next_judgement(review));
        let (board, is_judged) = (position.board(), judgement.is_some());
        let mut values = vec![Value::default(); board.columns().pow(2)];
        for (rank, Candidate { place, worth }) in self.candidates(review).into_iter().enumerate() {
            let value = &mut values[board.index_of(place)];
            match worth {
                Worth::Proven(prospect) if !position.is_long() => value.prospect = Some(prospect),
                _ if is_judged || rank >= FEW => {}
                _ => value.tag = Some(if rank == 0 { Tag::Favored } else { Tag::Candidate }),
            }
        }
        if let Some(Judgement { played, better, .. }) = judgement {
            values[board.index_of(played.place)].tag = Some(Tag::Played);
            better.iter().for_each(|better| values[board.index_of(better.place)].tag = Some(Tag::Better));
        }
        values
    }
}
