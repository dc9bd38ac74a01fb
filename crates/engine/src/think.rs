//! What every engine of the worker offers: a move at each level, and its view of a position.

use rules::{Move, Rules};

use crate::{
    opponent::{Dice, Opponent},
    prospect::{Prospect, Verdict},
};

/// The share of the allowed time that has gone: 0 at the start, and 1 when it is up. It is passed in,
/// as wasm has no clock of its own. Reading it costs about a microsecond.
pub type Clock<'a> = &'a dyn Fn() -> f32;

/// How many of the best moves are searched for their own worth, and pointed out.
pub const FEW: usize = 3;

pub trait Think<G: Rules> {
    /// The one move that `opponent` plays; none once the round is over. Only Master reads the clock, so
    /// the other levels are as strong on any device.
    fn choose(
        &mut self,
        position: G,
        opponent: Opponent,
        clock: Clock<'_>,
        dice: &mut Dice,
    ) -> Thought<Move<G>>;

    /// Master's best `FEW` moves at least, each with a worth of its own.
    fn weigh(&mut self, position: G, clock: Clock<'_>, dice: &mut Dice) -> Thought<Move<G>>;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Thought<M> {
    /// The best first.
    pub candidates: Vec<Candidate<M>>,
    /// Positions searched, or playouts.
    pub nodes: u32,
}

impl<M> Thought<M> {
    /// With its moves as another board knows them.
    pub fn map<N>(self, known_as: impl Fn(M) -> N) -> Thought<N> {
        let renamed = |Candidate { place, worth }| Candidate { place: known_as(place), worth };
        Thought { candidates: self.candidates.into_iter().map(renamed).collect(), nodes: self.nodes }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate<M> {
    pub place: M,
    pub worth: Worth,
}

/// What a move is worth to its player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Worth {
    /// Certain. A win or a loss takes that many of the winner's moves, or fewer.
    Proven(Prospect),
    /// The chance of a win less that of a loss, strictly between -1 and 1.
    Estimate(f32),
}

impl Worth {
    /// From -1 to 1.
    pub fn value(self) -> f32 {
        match self {
            Self::Proven(prospect) => f32::from(prospect.verdict as i8),
            Self::Estimate(value) => value,
        }
    }

    /// `None` unless it is proven.
    pub fn verdict(self) -> Option<Verdict> {
        if let Self::Proven(prospect) = self { Some(prospect.verdict) } else { None }
    }

    /// The worth of the move before this one, which its own player made too, or else the other.
    pub fn passed_back(self, to_the_same_player: bool) -> Self {
        match self {
            _ if !to_the_same_player => self.a_move_earlier(),
            Self::Proven(Prospect { verdict: Verdict::Win, moves }) => {
                Self::Proven(Prospect { verdict: Verdict::Win, moves: moves + 1 })
            }
            _ => self,
        }
    }

    /// The worth of the move that this one answers.
    pub fn a_move_earlier(self) -> Self {
        match self {
            Self::Proven(Prospect { verdict: Verdict::Win, moves }) => {
                Self::Proven(Prospect { verdict: Verdict::Loss, moves })
            }
            Self::Proven(Prospect { verdict: Verdict::Loss, moves }) => {
                Self::Proven(Prospect { verdict: Verdict::Win, moves: moves + 1 })
            }
            Self::Proven(_) => self,
            Self::Estimate(value) => Self::Estimate(-value),
        }
    }
}

/// A clock that goes by work and not by time, so that a search gives the same on any device. Each reading is about a fifth of a millisecond's.
pub fn fixed_work(readings: u32) -> impl Fn() -> f32 {
    let read = std::cell::Cell::new(0);
    move || (read.replace(read.get() + 1) + 1) as f32 / readings.max(1) as f32
}
