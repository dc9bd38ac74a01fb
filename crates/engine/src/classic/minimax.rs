//! Perfect play: minimax with alpha-beta pruning, winning as soon and losing as late as it can.

use rules::{Classic, Rules, Square, SquareKind, Squares};

use crate::{
    prospect::{Prospect, Verdict},
    think::{Candidate, Worth},
};

/// What a move is worth to its player with best play on both sides; greater is better.
///
/// A win counts one more than the squares left empty at the end, a loss the negative of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(i8);

impl Value {
    pub fn verdict(self) -> Verdict {
        Verdict::of_sign(self.0)
    }

    /// That of a move from `position`.
    fn prospect(self, position: Classic) -> Prospect {
        let empty_at_end = usize::from(self.0.unsigned_abs().saturating_sub(1));
        let plies = position.board().empty_squares().len() - empty_at_end;
        Prospect { verdict: self.verdict(), moves: plies.div_ceil(2) }
    }
}

const UNBOUNDED: i8 = Square::COUNT as i8 + 1;

/// The value of playing `square`, which must be legal.
pub fn value_of(position: Classic, square: Square) -> Value {
    value_above(position, square, -UNBOUNDED)
}

/// Exact if it is above `floor`, which lets the search give up early on a worse move.
fn value_above(position: Classic, square: Square, floor: i8) -> Value {
    Value(if position.wins().contains(square) {
        position.board().empty_squares().len() as i8
    } else {
        -search(position.after(square), -UNBOUNDED, -floor)
    })
}

/// All the equally best moves; none once the round is over.
pub fn best_moves(position: Classic) -> Squares {
    let mut best = Squares::NONE;
    let mut best_value = Value(-UNBOUNDED);
    for square in position.open_squares() {
        let value = value_above(position, square, best_value.0 - 1);
        if value > best_value {
            (best, best_value) = (square.into(), value);
        } else if value == best_value {
            best = best | square.into();
        }
    }
    best
}

/// Every move with its worth, the best first; none once the round is over.
pub fn weigh(position: Classic) -> Vec<Candidate<Square>> {
    let mut weighed: Vec<(Value, Square)> = Vec::new();
    for square in position.open_squares() {
        let value = value_of(position, square);
        weighed.insert(weighed.partition_point(|&(other, _)| other >= value), (value, square));
    }
    let candidate =
        |(value, place): (Value, _)| Candidate { place, worth: Worth::Proven(value.prospect(position)) };
    weighed.into_iter().map(candidate).collect()
}

impl Prospect {
    /// `square` must be legal.
    pub fn of(position: Classic, square: Square) -> Self {
        value_of(position, square).prospect(position)
    }

    /// That of a best move; `None` once the round is over.
    pub fn best(position: Classic) -> Option<Self> {
        Some(Self::of(position, best_moves(position).lowest()?))
    }
}

/// The value for the side to move in a position without a line, exact between `alpha` and `beta`.
fn search(position: Classic, mut alpha: i8, beta: i8) -> i8 {
    let empty = position.board().empty_squares();
    if empty.is_empty() {
        return 0;
    }
    if !position.wins().is_empty() {
        return empty.len() as i8;
    }
    // Ignoring a threat is the quickest possible loss, so only blocks need a look.
    let candidates = position.blocks().or(empty);
    for kind in SquareKind::STRONGEST_FIRST {
        for square in candidates & kind.squares() {
            alpha = alpha.max(-search(position.after(square), -beta, -alpha));
            if alpha >= beta {
                return alpha;
            }
        }
    }
    alpha
}
