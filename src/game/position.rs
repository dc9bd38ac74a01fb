//! A board with a side to move, and the rules for moving.

use super::{Board, Mark, Outcome, Square, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    turn: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    Taken(Square, Mark),
    RoundOver,
}

impl Position {
    pub fn start(opener: Mark) -> Self {
        Self { board: Board::default(), turn: opener }
    }

    /// `None` unless the round goes on and `turn` can be to move under one opener or the other.
    pub fn unfinished(board: Board, turn: Mark) -> Option<Self> {
        let lead = board.squares_of(!turn).len().checked_sub(board.squares_of(turn).len())?;
        (lead <= 1 && board.outcome().is_none()).then_some(Self { board, turn })
    }

    pub fn board(self) -> Board {
        self.board
    }

    pub fn turn(self) -> Mark {
        self.turn
    }

    pub fn outcome(self) -> Option<Outcome> {
        self.board.outcome()
    }

    pub fn legal_moves(self) -> Squares {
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
        (self.legal_moves() - self.wins()).filter(|square| self.after(square).is_forked())
    }

    /// As if the side to move could pass, to see what the other side threatens.
    pub(super) fn passed(self) -> Self {
        Self { turn: !self.turn, ..self }
    }

    pub fn play(self, square: Square) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            return Err(IllegalMove::RoundOver);
        }
        match self.board.mark_on(square) {
            Some(mark) => Err(IllegalMove::Taken(square, mark)),
            None => Ok(self.after(square)),
        }
    }

    /// `play` without the checks, for a square known to be legal.
    pub(super) fn after(self, square: Square) -> Self {
        Self { board: self.board.with(square, self.turn), turn: !self.turn }
    }
}
