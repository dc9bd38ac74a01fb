//! What the daily puzzle and the endless ones share: each is a forced win.

use std::fmt::Debug;

use engine::forced::Puzzle;
use rules::{Place, Round, Variant};

use super::attempt::{Attempt, Help, Problem};
use crate::state::links::query::replay;

pub trait Forced: Copy + Debug + Eq + Send + Sync + 'static {
    fn puzzle(self) -> Puzzle;
}

impl<P: Forced> Problem for P {
    type Game = Variant;

    fn start(self) -> Round<Variant> {
        self.puzzle().start
    }

    fn is_right(self, position: Variant, spent: usize, place: Place) -> bool {
        self.puzzle().is_right(position, spent, place)
    }

    fn right_move(self, position: Variant, spent: usize) -> Option<Place> {
        self.puzzle().right_move(position, spent)
    }

    fn answer(self, round: Round<Variant>, spent: usize) -> Option<Place> {
        self.puzzle().answer(round, spent)
    }
}

impl<P: Forced> Attempt<P> {
    pub fn moves_left(self) -> usize {
        self.problem.puzzle().moves.saturating_sub(self.solvers_moves().count())
    }
}

impl<P: Problem<Game = Variant>> Attempt<P> {
    /// Both sides' moves since the puzzle's start, for storage.
    pub fn written_moves(self) -> String {
        self.round().move_names()[self.problem.start().len()..].join("-")
    }

    /// `None` unless a try could have gone so.
    pub fn from_storage(problem: P, moves: &str, help: Option<Help>) -> Option<Self> {
        Some(replay(problem.start().position(), Self::at(problem), moves, Self::go_on).ok()?.with_help(help))
    }
}
