//! One try at a puzzle.

use engine::{
    Verdict,
    classic::{Hint, Puzzle},
};
use rules::{Classic, IllegalMove, Round, Rules, Square};
use serde::{Deserialize, Serialize};

use crate::state::{
    links::query::{BadLink, Query, replay},
    review::analysis::Analysis,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct Attempt {
    index: usize,
    round: Round<Classic>,
    /// Some of the solver's moves came in a URL.
    linked: bool,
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

impl Attempt {
    /// Past the last puzzle, `index` wraps around.
    pub fn new(index: usize) -> Self {
        let index = index % Puzzle::all().len();
        Self { index, round: Puzzle::all()[index].start, linked: false }
    }

    /// Reads `puzzle`, which counts from 1, and the solver's own `moves`. `None` if it names no puzzle.
    pub fn from_query(query: Query<'_>) -> Result<Option<Self>, BadLink> {
        let Some(number) = query.number("puzzle", 1..=Puzzle::all().len())? else {
            return Ok(None);
        };
        let moves = query.moves::<Classic>("moves")?;
        Self { linked: !moves.is_empty(), ..Self::new(number - 1) }.replay(&moves).map(Some)
    }

    /// Plays the solver's `moves`, each with the computer's answer.
    fn replay(self, moves: &str) -> Result<Self, BadLink> {
        replay(self.round.position().board(), self, moves, |attempt, square| {
            attempt.play(square).map(Self::answered)
        })
    }

    /// The attempt to show when a link names `named`: a reload names this puzzle and no moves.
    pub fn or_linked(self, named: Self) -> Self {
        if named == Self::new(self.index) { self } else { named }
    }

    pub fn index(self) -> usize {
        self.index
    }

    pub fn puzzle(self) -> Puzzle {
        Puzzle::all()[self.index]
    }

    pub fn round(self) -> Round<Classic> {
        self.round
    }

    pub fn solvers_moves(self) -> impl Iterator<Item = Square> {
        self.round.moves().skip(self.puzzle().start.len()).step_by(2)
    }

    pub fn earns_progress(self) -> bool {
        self.stage() == Stage::Solved && !self.linked
    }

    /// Just before the solver's wrong move, or else at the puzzle's own position.
    pub fn analysis(self) -> Analysis<Classic> {
        let start = self.puzzle().start;
        let right_moves = match self.last_move_was_right() {
            Some(false) => self.solvers_moves().count() - 1,
            _ => 0,
        };
        Analysis::of_puzzle(start, self.round).at(start.len() + 2 * right_moves)
    }

    pub fn stage(self) -> Stage {
        let (puzzle, position) = (self.puzzle(), self.round.position());
        let solver_to_move = position.turn() == puzzle.solver();
        match (self.last_move_was_right(), position.outcome()) {
            (None, _) => Stage::Solving,
            (Some(true), Some(_)) => Stage::Solved,
            (Some(true), None) if puzzle.goal.moves_to_win().is_none() => Stage::Solved,
            (_, None) if !solver_to_move => Stage::Waiting,
            (Some(true), None) => Stage::Solving,
            (Some(false), _) => Stage::Refuted,
        }
    }

    fn last_move_was_right(self) -> Option<bool> {
        let (spent, square) = self.solvers_moves().enumerate().last()?;
        let before = self.round.up_to(self.puzzle().start.len() + 2 * spent).position();
        Some(self.puzzle().goal.right_moves(before, spent).contains(square))
    }

    /// The solver's move, which only `Stage::Solving` takes.
    pub fn play(self, square: Square) -> Result<Self, IllegalMove> {
        match self.stage() {
            Stage::Solving => Ok(Self { round: self.round.play(square)?, ..self }),
            _ => Err(IllegalMove::RoundOver),
        }
    }

    /// A move that meets the goal, while one is wanted.
    pub fn hint(self) -> Option<Hint> {
        let position = Some(self.round.position()).filter(|_| self.stage() == Stage::Solving)?;
        let right = self.puzzle().goal.right_moves(position, self.solvers_moves().count());
        Hint::candidates(position).find(|hint| right.contains(hint.square))
    }

    /// With the computer's best answer, if it owes one.
    ///
    /// Links and storage hold the solver's moves alone, so the choice among equals must never change.
    pub fn answered(self) -> Self {
        let best = Hint::candidates(self.round.position()).min_by_key(|hint| hint.reason);
        let answer = best.filter(|_| self.stage() == Stage::Waiting);
        Self {
            round: answer.and_then(|best| self.round.play(best.square).ok()).unwrap_or(self.round),
            ..self
        }
    }
}

impl Default for Attempt {
    fn default() -> Self {
        Self::new(0)
    }
}

/// An attempt in storage, where it passes the same check as one in a URL.
#[derive(Serialize, Deserialize)]
struct Written {
    puzzle: u32,
    moves: String,
    linked: bool,
}

impl From<Attempt> for Written {
    fn from(attempt: Attempt) -> Self {
        let moves = attempt.solvers_moves().map(Square::digit).collect();
        Self { puzzle: attempt.index as u32 + 1, moves, linked: attempt.linked }
    }
}

impl TryFrom<Written> for Attempt {
    type Error = &'static str;

    fn try_from(Written { puzzle, moves, linked }: Written) -> Result<Self, Self::Error> {
        let index = (puzzle as usize).checked_sub(1).filter(|&index| index < Puzzle::all().len());
        let start = Self { linked, ..Self::new(index.ok_or("no such puzzle")?) };
        start.replay(&moves).map_err(|_| "an impossible attempt")
    }
}
