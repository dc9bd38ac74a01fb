//! One try at a puzzle.

use super::{
    Goal, Hint, IllegalMove, Outcome, Position, Puzzle, Round, Square,
    minimax::{Verdict, best_moves, value_of},
    puzzle::PER_GOAL,
    query::{BadLink, Query},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    index: usize,
    round: Round,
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

impl Attempt {
    /// Past the last puzzle, `index` wraps around.
    pub fn new(index: usize) -> Self {
        let index = index % Puzzle::all().len();
        Self { index, round: Puzzle::all()[index].start }
    }

    /// Reads `puzzle`, which counts from 1, and the solver's own `moves`. `None` if it names no puzzle.
    pub fn from_query(query: Query<'_>) -> Result<Option<Self>, BadLink> {
        let Some(number) = query.number("puzzle", 1..=Puzzle::all().len(), "the number of a puzzle")? else {
            return Ok(None);
        };
        let mut attempt = Self::new(number - 1);
        for (index, square) in query.squares()?.into_iter().enumerate() {
            attempt =
                attempt.play(square).map_err(|why| BadLink::Illegal { number: index + 1, why })?.answered();
        }
        Ok(Some(attempt))
    }

    pub fn index(self) -> usize {
        self.index
    }

    pub fn puzzle(self) -> Puzzle {
        Puzzle::all()[self.index]
    }

    pub fn round(self) -> Round {
        self.round
    }

    pub fn solvers_moves(self) -> impl Iterator<Item = Square> {
        self.round.moves().skip(self.puzzle().start.len()).step_by(2)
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
        let before = self.round.first_moves(self.puzzle().start.len() + 2 * spent).position();
        Some(self.puzzle().goal.right_moves(before, spent).contains(square))
    }

    /// The solver's move, which only `Stage::Solving` takes.
    pub fn play(self, square: Square) -> Result<Self, IllegalMove> {
        match self.stage() {
            Stage::Solving => Ok(Self { round: self.round.play(square)?, ..self }),
            _ => Err(IllegalMove::RoundOver),
        }
    }

    /// With the computer's best answer, if it owes one.
    pub fn answered(self) -> Self {
        let answer = Hint::for_position(self.round.position()).filter(|_| self.stage() == Stage::Waiting);
        Self {
            round: answer.and_then(|best| self.round.play(best.square).ok()).unwrap_or(self.round),
            ..self
        }
    }

    pub fn headline(self) -> &'static str {
        match (self.stage(), self.puzzle().goal) {
            (Stage::Solved, _) => "Solved!",
            (Stage::Refuted, _) => "Not that one.",
            (_, Goal::Block) => "Block the line.",
            (_, Goal::WinInTwo) => "Win in two moves.",
            (_, Goal::AvoidFork) => "Avoid the fork.",
            (_, Goal::WinInThree) => "Win in three moves.",
        }
    }

    pub fn note(self) -> String {
        let (puzzle, spent) = (self.puzzle(), self.solvers_moves().count());
        let (solver, other) = (puzzle.solver(), !puzzle.solver());
        match (self.stage(), puzzle.goal) {
            (Stage::Solving, _) if spent == 0 => {
                format!("Puzzle {} of {PER_GOAL}. You are {solver}.", self.index % PER_GOAL + 1)
            }
            (Stage::Solving, _) => "Good. Keep going.".into(),
            (Stage::Waiting, _) => String::new(),
            (Stage::Solved, Goal::Block) => format!("You stopped {other}’s line."),
            (Stage::Solved, Goal::AvoidFork) => format!("{other} has no fork now."),
            (Stage::Solved, _) => format!("{other} could not stop you."),
            (Stage::Refuted, _) => {
                format!("{other} {}. Retry to find a better move.", refutation(self.round.position()))
            }
        }
    }
}

/// What the computer's answer did, with the solver now to move.
fn refutation(position: Position) -> &'static str {
    let verdict = best_moves(position).first().map(|best| value_of(position, best).verdict());
    match (position.outcome(), verdict) {
        (Some(Outcome::Win(_)), _) => "wins",
        _ if position.is_forked() => "makes a fork: two ways to win",
        (_, Some(Verdict::Loss)) => "can now force a win",
        (_, Some(Verdict::Win)) => "holds out too long",
        _ => "holds the draw",
    }
}
