//! Reverse: whoever makes a line loses.

use crate::{
    board::Board,
    contract::{Outcome, Rules, Solvable},
    games::classic::Classic,
    mark::Mark,
    square::Square,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Reverse(Classic);

impl Rules for Reverse {
    type Board = Board;

    fn id(self) -> &'static str {
        "reverse"
    }

    fn restarted(self, opener: Mark) -> Self {
        Self(Classic::start(opener))
    }

    fn board(self) -> Board {
        self.0.board()
    }

    fn turn(self) -> Mark {
        self.0.turn()
    }

    fn outcome(self) -> Option<Outcome> {
        match self.0.outcome() {
            Some(Outcome::Win(maker)) => Some(Outcome::Win(!maker)),
            other => other,
        }
    }

    fn after(self, square: Square) -> Self {
        Self(self.0.after(square))
    }
}

impl Solvable for Reverse {
    type Key = Self;
    const IS_A_DRAW: bool = true;

    fn key(self) -> Self {
        self
    }
}
