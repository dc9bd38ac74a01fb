//! The classic game: three in a row wins.

use crate::{
    board::Board,
    contract::{Outcome, Rules},
    mark::Mark,
    square::{Square, Squares},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Classic {
    board: Board,
    turn: Mark,
}

impl Rules for Classic {
    type Board = Board;

    fn id(self) -> &'static str {
        "classic"
    }

    fn restarted(self, opener: Mark) -> Self {
        Self { board: Board::default(), turn: opener }
    }

    fn board(self) -> Board {
        self.board
    }

    fn turn(self) -> Mark {
        self.turn
    }

    fn outcome(self) -> Option<Outcome> {
        self.board.outcome()
    }

    fn after(self, square: Square) -> Self {
        Self { board: self.board.with(square, self.turn), turn: !self.turn }
    }
}

impl Classic {
    /// `None` unless the round goes on and `turn` can be to move under one opener or the other.
    pub fn unfinished(board: Board, turn: Mark) -> Option<Self> {
        let lead = board.squares_of(!turn).len().checked_sub(board.squares_of(turn).len())?;
        (lead <= 1 && board.outcome().is_none()).then_some(Self { board, turn })
    }

    /// The legal moves, as a set.
    pub fn open_squares(self) -> Squares {
        match self.outcome() {
            Some(_) => Squares::NONE,
            None => self.board.empty_squares(),
        }
    }

    /// Where the side to move completes a line.
    pub fn wins(self) -> Squares {
        self.board.threats(self.turn)
    }

    /// Where the other side would complete a line next.
    pub fn blocks(self) -> Squares {
        self.board.threats(!self.turn)
    }

    /// The side to move faces two threats and cannot win first.
    pub fn is_forked(self) -> bool {
        self.blocks().len() > 1 && self.wins().is_empty()
    }

    /// Where the side to move makes a fork.
    pub fn forks(self) -> Squares {
        (self.open_squares() - self.wins()).filter(|square| self.after(square).is_forked())
    }

    /// Where the other side would make a fork, if the side to move could pass.
    pub fn threatened_forks(self) -> Squares {
        Self { turn: !self.turn, ..self }.forks()
    }
}
