//! A position as bitboards, seen from the side to move.

use rules::{Rules, Spot, Square, Squares, Ultimate};

use super::bits::{ALL, Bits, completing, has_line, members, prefer};

/// Room for any four-bit index, which spares the search its bounds checks.
const SLOTS: usize = 16;

/// A move: the board in the high four bits, and the square in the low four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step(u8);

impl Step {
    pub fn new(board: u8, square: u8) -> Self {
        Self(board << 4 | square)
    }

    pub fn board(self) -> u8 {
        self.0 >> 4
    }

    pub fn square(self) -> u8 {
        self.0 & 0xf
    }

    pub fn spot(self) -> Option<Spot> {
        let (board, square) = (self.board().into(), self.square().into());
        Some(Spot { board: Square::from_index(board)?, square: Square::from_index(square)? })
    }
}

/// How one side stands on the large board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    /// Its row of `Position::marks`.
    pub(super) row: usize,
    pub won: Bits,
    /// The open boards that one more of its marks would win.
    pub takeable: Bits,
}

impl Side {
    /// The boards in which one move would win it the round.
    pub fn decisive(self) -> Bits {
        completing(self.won) & self.takeable
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    marks: [[Bits; SLOTS]; 2],
    pub mover: Side,
    pub waiter: Side,
    /// The boards that are neither won nor full.
    pub open: Bits,
    /// The boards for the next move, unless the round is lost.
    pub playable: Bits,
}

impl From<Ultimate> for Position {
    fn from(game: Ultimate) -> Self {
        let open = Squares::ALL - game.closed_boards();
        let mut marks = [[0; SLOTS]; 2];
        let [mover, waiter] = [game.turn(), !game.turn()].map(|mark| {
            for board in Squares::ALL {
                marks[mark as usize][board.index()] = game.small_board(board).squares_of(mark).bits().into();
            }
            Side {
                row: mark as usize,
                won: game.won_boards().squares_of(mark).bits().into(),
                takeable: open
                    .filter(|board| !game.small_board(board).threats(mark).is_empty())
                    .bits()
                    .into(),
            }
        });
        Self {
            marks,
            mover,
            waiter,
            open: open.bits().into(),
            playable: game.playable_boards().bits().into(),
        }
    }
}

impl Position {
    pub fn marks(&self, side: Side, board: u8) -> Bits {
        self.marks[side.row % 2][usize::from(board) % SLOTS]
    }

    pub fn empty_squares(&self, board: u8) -> Bits {
        ALL & !(self.marks(self.mover, board) | self.marks(self.waiter, board))
    }

    pub fn is_lost(&self) -> bool {
        has_line(self.waiter.won)
    }

    pub fn can_win_at_once(&self) -> bool {
        self.mover.decisive() & self.playable != 0
    }

    /// Whether any line of boards is still within the reach of `side`.
    pub fn has_hope(&self, side: Side) -> bool {
        has_line(side.won | self.open)
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        members(self.playable)
            .flat_map(|board| members(self.empty_squares(board)).map(move |square| Step::new(board, square)))
    }

    pub fn after(mut self, step: Step) -> Self {
        self.play(step);
        self
    }

    #[inline(always)]
    pub fn play(&mut self, step: Step) {
        let (board, square) = (step.board(), step.square());
        let (mut mover, mut waiter) = (self.mover, self.waiter);
        let (mine, theirs) = (self.marks(mover, board) | 1 << square, self.marks(waiter, board));
        self.marks[mover.row % 2][usize::from(board)] = mine;

        let here_if = |holds: bool| Bits::from(holds) << board;
        let taken = has_line(mine);
        let empty = if taken { 0 } else { ALL & !(mine | theirs) };
        mover.won |= here_if(taken);
        mover.takeable = mover.takeable & !(1 << board) | here_if(completing(mine) & empty != 0);
        waiter.takeable &= !here_if(completing(theirs) & empty == 0);
        self.open &= !here_if(empty == 0);
        self.playable = prefer(self.open, 1 << square);
        (self.mover, self.waiter) = (waiter, mover);
    }
}

#[cfg(test)]
mod tests {
    use rules::{Mark, Outcome};

    use super::*;
    use crate::opponent::{dice, pick};

    #[test]
    fn bitboards_follow_the_rules_through_random_rounds() {
        for seed in 0..500 {
            let (mut game, mut dice) = (Ultimate::start(Mark::BOTH[seed as usize % 2]), dice(seed));
            let mut position = Position::from(game);
            while game.outcome().is_none() {
                assert_eq!(position, Position::from(game));
                let steps: Vec<_> = position.steps().collect();
                assert!(steps.iter().map(|step| step.spot()).eq(game.legal_moves().map(Some)));
                let win = Some(Outcome::Win(game.turn()));
                let can_win = game.legal_moves().any(|spot| game.after(spot).outcome() == win);
                assert_eq!(position.can_win_at_once(), can_win);

                let step = steps[pick(steps.len(), &mut dice)];
                (game, position) = (game.after(step.spot().unwrap()), position.after(step));
                assert_eq!(position.is_lost(), game.outcome() == win);
            }
            assert!(position.is_lost() || position.open == 0);
        }
    }
}
