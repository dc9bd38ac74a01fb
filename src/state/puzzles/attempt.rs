//! One try at a puzzle of any game.

use std::fmt::Debug;

use engine::Verdict;
use rules::{IllegalMove, Mark, Move, Round, Rules};

/// What a puzzle asks, and how it is defended. `spent` counts the solver's moves so far.
pub trait Problem: Copy + Debug + Eq + Send + Sync + 'static {
    type Game: Rules;

    /// The solver is to move.
    fn start(self) -> Round<Self::Game>;
    fn is_right(self, position: Self::Game, spent: usize, place: Move<Self::Game>) -> bool;
    /// The longest defence, or the refutation.
    fn answer(self, round: Round<Self::Game>, spent: usize) -> Option<Move<Self::Game>>;

    /// Whether one right move solves it, though the round goes on.
    fn takes_one_move(self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Solving,
    /// The computer is to answer, whether the move was right or wrong.
    Waiting,
    Solved,
    /// A wrong move, with the computer's answer on the board.
    Refuted,
}

impl Stage {
    pub fn verdict(self) -> Option<Verdict> {
        match self {
            Self::Solved => Some(Verdict::Win),
            Self::Refuted => Some(Verdict::Loss),
            Self::Solving | Self::Waiting => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt<P: Problem> {
    pub problem: P,
    round: Round<P::Game>,
    /// Kept, as it takes a search.
    has_gone_wrong: bool,
}

impl<P: Problem> Attempt<P> {
    pub fn at(problem: P) -> Self {
        Self { problem, round: problem.start(), has_gone_wrong: false }
    }

    pub fn round(self) -> Round<P::Game> {
        self.round
    }

    pub fn solver(self) -> Mark {
        self.problem.start().position().turn()
    }

    pub fn solvers_moves(self) -> impl Iterator<Item = Move<P::Game>> {
        self.round.moves().skip(self.problem.start().len()).step_by(2)
    }

    pub fn is_fresh(self) -> bool {
        self.round == self.problem.start()
    }

    /// Whether the solver's last move missed the goal, even if the answer is still to come.
    pub fn has_gone_wrong(self) -> bool {
        self.has_gone_wrong
    }

    pub fn stage(self) -> Stage {
        let is_over = self.round.outcome().is_some();
        match self.has_gone_wrong {
            _ if self.is_fresh() => Stage::Solving,
            false if is_over || self.problem.takes_one_move() => Stage::Solved,
            _ if !is_over && self.round.position().turn() != self.solver() => Stage::Waiting,
            false => Stage::Solving,
            true => Stage::Refuted,
        }
    }

    /// The solver's move, which only `Stage::Solving` takes.
    pub fn play(self, place: Move<P::Game>) -> Result<Self, IllegalMove> {
        if self.stage() != Stage::Solving {
            return Err(IllegalMove::RoundOver);
        }
        let round = self.round.play(place)?;
        let is_right = self.problem.is_right(self.round.position(), self.solvers_moves().count(), place);
        Ok(Self { round, has_gone_wrong: !is_right, ..self })
    }

    /// With the computer's answer, if it owes one.
    pub fn answered(self) -> Self {
        let owed = (self.stage() == Stage::Waiting)
            .then(|| self.problem.answer(self.round, self.solvers_moves().count()));
        owed.flatten().and_then(|answer| self.go_on(answer).ok()).unwrap_or(self)
    }

    /// The move of whichever side is to make one.
    pub fn go_on(self, place: Move<P::Game>) -> Result<Self, IllegalMove> {
        match self.stage() {
            Stage::Waiting => Ok(Self { round: self.round.play(place)?, ..self }),
            _ => self.play(place),
        }
    }
}
