//! An exact threat search for five in a row on 10×10.
//!
//! It leaves out only moves that provably change nothing, since a mark never harms its owner.

use std::iter::successors;

use rules::{Big, Grid, Rules, Variant};

const SIZE: usize = 10;
const LINE: usize = 5;
/// A spare bit ends each row, so that no line runs round the edge.
const STRIDE: usize = SIZE + 1;
const STEPS: [usize; 4] = [1, STRIDE - 1, STRIDE, STRIDE + 1];
const BOARD: u128 = ((1 << (STRIDE * SIZE)) - 1) / ((1 << STRIDE) - 1) * ((1 << SIZE) - 1);
/// With more moves than this to spend, one that adds to no line may still be worth making: it can take
/// away the defender's counter-threats.
const NO_TIME_TO_SPARE: usize = 3;

/// An unfinished position, with a bit for each cell.
#[derive(Clone, Copy)]
pub struct Five {
    mover: u128,
    waiter: u128,
}

impl Five {
    /// `None` for any other game or board.
    pub fn of(position: Variant) -> Option<Self> {
        position.big_board().map(Big::shape).filter(|shape| (shape.size(), shape.line()) == (SIZE, LINE))?;
        let marks = |mark| {
            let held =
                (0..SIZE * SIZE).filter(|&index| position.mark_on(position.place_at(index)) == Some(mark));
            held.fold(0, |bits, index| bits | 1 << (index / SIZE * STRIDE + index % SIZE))
        };
        Some(Self { mover: marks(position.turn()), waiter: marks(!position.turn()) })
    }

    pub fn wins_within(self, moves: usize) -> bool {
        if moves == 0 || self.gaps(1) != 0 {
            return moves > 0;
        }
        let tries = match self.passed().gaps(1) {
            _ if moves == 1 => 0,
            0 if moves <= NO_TIME_TO_SPARE => self.gaps(moves),
            0 => self.empty(),
            blocks => blocks,
        };
        cells(tries).any(|cell| self.after(cell).is_lost_within(moves - 1))
    }

    pub fn is_lost_within(self, moves: usize) -> bool {
        let (attacker, is_lost_after) = (self.passed(), |cell| self.after(cell).wins_within(moves));
        if self.empty() == 0 || self.gaps(1) != 0 {
            return false;
        }
        match attacker.gaps(1) {
            // What doesn't win against a pass wins against nothing. The likeliest defences go first.
            0 => {
                let likeliest = attacker.gaps(2);
                attacker.wins_within(moves)
                    && cells(likeliest).chain(cells(self.empty() & !likeliest)).all(is_lost_after)
            }
            blocks => cells(blocks).all(is_lost_after),
        }
    }

    fn empty(self) -> u128 {
        BOARD & !(self.mover | self.waiter)
    }

    fn passed(self) -> Self {
        Self { mover: self.waiter, waiter: self.mover }
    }

    fn after(self, cell: u128) -> Self {
        Self { mover: self.waiter, waiter: self.mover | cell }
    }

    /// The empty cells of each five that the mover could complete with `missing` more marks, or fewer.
    fn gaps(self, missing: usize) -> u128 {
        let (free, mut found) = (BOARD & !self.waiter, 0);
        for step in STEPS {
            // The starts of the fives that so far lack at most 0, 1, 2… marks.
            let mut lacking = [u128::MAX; NO_TIME_TO_SPARE + 1];
            for along in 0..LINE {
                let (marks, free) = (self.mover >> (along * step), free >> (along * step));
                for most in (1..=missing).rev() {
                    lacking[most] = lacking[most] & marks | lacking[most - 1] & free;
                }
                lacking[0] &= marks;
            }
            found = (0..LINE).fold(found, |found, along| found | lacking[missing] << (along * step));
        }
        found & self.empty()
    }
}

/// Each bit on its own.
fn cells(bits: u128) -> impl Iterator<Item = u128> {
    let rests = successors(Some(bits), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest & rest.wrapping_neg())
}
