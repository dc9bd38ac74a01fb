//! Vanishing: each side keeps three marks, and a fourth removes its oldest.

use crate::{
    board::Board,
    contract::{Outcome, Rules, Solvable},
    mark::Mark,
    square::Square,
};

/// Three of each side's.
const MARKS_KEPT: usize = 6;
const MOST_MOVES: usize = 100;
const MEETINGS_THAT_DRAW: usize = 3;

/// The marks on the board are simply the latest moves, but a draw depends on all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vanishing {
    turn: Mark,
    played: usize,
    moves: [Square; MOST_MOVES],
}

/// The side to move, and the marks from the newest, as the digits of one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Marks(u32);

impl Vanishing {
    /// The mark that the next move will remove.
    pub fn about_to_go(self) -> Option<Square> {
        self.played
            .checked_sub(MARKS_KEPT)
            .filter(|_| self.outcome().is_none())
            .map(|index| self.moves[index])
    }

    pub fn is_out_of_moves(self) -> bool {
        self.played == MOST_MOVES
    }

    fn marks_after(&self, played: usize) -> Marks {
        let kept = self.moves[..played].iter().rev().take(MARKS_KEPT);
        let turn = if (self.played - played).is_multiple_of(2) { self.turn } else { !self.turn };
        Marks(kept.fold(turn as u32 + 1, |digits, square| digits * 10 + square.index() as u32 + 1))
    }

    /// How often the position after `played` moves had come up by then.
    fn meetings(&self, played: usize) -> usize {
        let marks = self.moves[..played].last_chunk::<MARKS_KEPT>();
        let same_turn = (0..=played).rev().step_by(2);
        same_turn.filter(|&earlier| marks.is_some() && self.moves[..earlier].last_chunk() == marks).count()
    }
}

impl Default for Vanishing {
    fn default() -> Self {
        Self { turn: Mark::default(), played: 0, moves: [Square::CENTER; MOST_MOVES] }
    }
}

impl Rules for Vanishing {
    type Board = Board;

    fn id(self) -> &'static str {
        "vanishing"
    }

    fn restarted(self, opener: Mark) -> Self {
        Self { turn: opener, ..Self::default() }
    }

    fn board(self) -> Board {
        let kept = self.moves[..self.played].iter().rev().take(MARKS_KEPT);
        let owners = [!self.turn, self.turn].into_iter().cycle();
        kept.zip(owners).fold(Board::default(), |board, (&square, mark)| board.with(square, mark))
    }

    fn turn(self) -> Mark {
        self.turn
    }

    fn outcome(self) -> Option<Outcome> {
        let is_drawn = || self.is_out_of_moves() || self.meetings(self.played) == MEETINGS_THAT_DRAW;
        self.board().outcome().or_else(|| is_drawn().then_some(Outcome::Draw))
    }

    fn after(mut self, square: Square) -> Self {
        self.moves[self.played] = square;
        Self { turn: !self.turn, played: self.played + 1, ..self }
    }
}

impl Solvable for Vanishing {
    type Key = Marks;
    const IS_A_DRAW: bool = false;

    fn key(self) -> Marks {
        self.marks_after(self.played)
    }

    fn drawn_if_reached(self) -> Vec<Marks> {
        let at_the_limit =
            (0..=self.played).filter(|&played| self.meetings(played) == MEETINGS_THAT_DRAW - 1);
        at_the_limit.map(|played| self.marks_after(played)).collect()
    }

    fn moves_left(self) -> usize {
        MOST_MOVES - self.played
    }
}
