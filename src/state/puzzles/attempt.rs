//! One try at a puzzle of any game.

use std::fmt::Debug;

use engine::Verdict;
use rules::{IllegalMove, Mark, Move, Piece, Round, Rules};
use serde::{Deserialize, Serialize};

/// What a puzzle asks, and how it is defended. `spent` counts the solver's moves so far.
pub trait Problem: Copy + Debug + Eq + Send + Sync + 'static {
    type Game: Rules;

    /// The solver is to move.
    fn start(self) -> Round<Self::Game>;
    fn is_right(self, position: Self::Game, spent: usize, place: Move<Self::Game>) -> bool;
    fn right_move(self, position: Self::Game, spent: usize) -> Option<Move<Self::Game>>;
    /// The longest defence, or the refutation.
    fn answer(self, round: Round<Self::Game>, spent: usize) -> Option<Move<Self::Game>>;

    /// After how many moves, of both sides, it is solved though the round goes on.
    fn length(self) -> Option<usize> {
        None
    }

    /// Whether the computer is to play on from a wrong move and its answer, for both sides, as `position` doesn't yet show why.
    fn is_still_unclear(self, _position: Self::Game) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Solving,
    /// The computer is to answer, whether the move was right or wrong, or to go on with the solution.
    Waiting,
    Solved,
    /// A wrong move, with the computer's answer on the board.
    Refuted,
}

impl Stage {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Solved | Self::Refuted)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    Hint,
    /// The computer plays both sides.
    Solution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt<P: Problem> {
    pub problem: P,
    round: Round<P::Game>,
    /// Kept, as it takes a search.
    wrong_move: Option<Move<P::Game>>,
    pub help: Option<Help>,
    /// The move that a hint has given away in this position.
    hint: Option<Move<P::Game>>,
}

impl<P: Problem> Attempt<P> {
    pub fn at(problem: P) -> Self {
        Self { problem, round: problem.start(), wrong_move: None, help: None, hint: None }
    }

    pub fn round(self) -> Round<P::Game> {
        self.round
    }

    pub fn solver(self) -> Mark {
        self.problem.start().position().turn()
    }

    pub fn solvers_piece(self) -> Piece {
        self.round.position().piece_of(self.solver())
    }

    pub fn solvers_moves(self) -> impl Iterator<Item = Move<P::Game>> {
        self.round.moves().skip(self.problem.start().len()).step_by(2)
    }

    pub fn is_fresh(self) -> bool {
        self.round == self.problem.start()
    }

    /// Whether the solver's last move missed the goal, even if the answer is still to come.
    pub fn has_gone_wrong(self) -> bool {
        self.wrong_move.is_some()
    }

    pub fn wrong_move(self) -> Option<Move<P::Game>> {
        self.wrong_move
    }

    pub fn stage(self) -> Stage {
        let (position, played) = (self.round.position(), self.round.len() - self.problem.start().len());
        let (is_over, is_their_turn) = (position.outcome().is_some(), position.turn() != self.solver());
        match self.has_gone_wrong() {
            false if is_over || self.problem.length().is_some_and(|length| played >= length) => Stage::Solved,
            false if is_their_turn || self.is_shown() => Stage::Waiting,
            false => Stage::Solving,
            true if !is_over && (is_their_turn || self.problem.is_still_unclear(position)) => Stage::Waiting,
            true => Stage::Refuted,
        }
    }

    /// What the result is to the solver, who wins nothing by being shown.
    pub fn verdict(self) -> Option<Verdict> {
        match self.stage() {
            Stage::Solved if !self.is_shown() => Some(Verdict::Win),
            Stage::Refuted => Some(Verdict::Loss),
            _ => None,
        }
    }

    pub fn takes_a_hint(self) -> bool {
        matches!(self.stage(), Stage::Solving | Stage::Refuted)
    }

    /// Before then, an analysis would give the solution away.
    pub fn may_be_analyzed(self) -> bool {
        self.stage() == Stage::Solved
    }

    pub fn is_shown(self) -> bool {
        self.help == Some(Help::Solution)
    }

    /// Whether the computer is showing the solution, or what comes of a wrong move after its first answer.
    pub fn is_played_for_both(self) -> bool {
        self.is_shown() || (self.has_gone_wrong() && self.round.last_move() != self.wrong_move)
    }

    pub fn hint(self) -> Option<Move<P::Game>> {
        self.hint
    }

    pub fn hinted(self) -> Self {
        Self {
            help: Some(Help::Hint),
            hint: self.right_move().filter(|_| self.stage() == Stage::Solving),
            ..self
        }
    }

    /// From the start, for the computer to solve.
    pub fn shown(self) -> Self {
        Self { help: Some(Help::Solution), ..Self::at(self.problem) }
    }

    /// Played on to a win.
    pub fn solved(mut self) -> Self {
        while let Some(Ok(played)) = self.right_move().map(|place| self.play(place)) {
            self = played.answered();
        }
        self
    }

    /// With the `help` that a stored try had.
    pub fn with_help(self, help: Option<Help>) -> Self {
        Self { help, ..self }
    }

    fn right_move(self) -> Option<Move<P::Game>> {
        self.problem.right_move(self.round.position(), self.solvers_moves().count())
    }

    /// The solver's move, which only `Stage::Solving` takes.
    pub fn play(self, place: Move<P::Game>) -> Result<Self, IllegalMove> {
        if self.stage() != Stage::Solving {
            return Err(IllegalMove::RoundOver);
        }
        let round = self.round.play(place)?;
        let is_right = self.problem.is_right(self.round.position(), self.solvers_moves().count(), place);
        Ok(Self { round, wrong_move: (!is_right).then_some(place), hint: None, ..self })
    }

    /// With the computer's answer, if it owes one.
    pub fn answered(self) -> Self {
        let is_solving = self.round.position().turn() == self.solver() && !self.has_gone_wrong();
        let owed = (self.stage() == Stage::Waiting).then(|| match is_solving {
            true => self.right_move(),
            false => self.problem.answer(self.round, self.solvers_moves().count()),
        });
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
