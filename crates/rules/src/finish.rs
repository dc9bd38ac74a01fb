//! How a round ended, on its board or off it.

use crate::{
    contract::{Outcome, Rules},
    mark::Mark,
    round::Round,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    OnTheBoard(Outcome),
    Resigned(Mark),
}

impl Finish {
    /// `None` while it goes on.
    pub fn of(round: &Round<impl Rules>, resigned: Option<Mark>) -> Option<Self> {
        resigned.map(Self::Resigned).or(round.outcome().map(Self::OnTheBoard))
    }

    pub fn outcome(self) -> Outcome {
        match self {
            Self::OnTheBoard(outcome) => outcome,
            Self::Resigned(loser) => Outcome::Win(!loser),
        }
    }
}
