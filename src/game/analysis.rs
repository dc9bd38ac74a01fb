//! The state of the Analysis page: a line of moves, and how far along it the board is.

use super::{
    IllegalMove, Mistake, Position, Round, Square, advice,
    minimax::{Verdict, best_moves, value_of},
    query::{BadLink, Query},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    line: Round,
    shown: usize,
}

/// Where a move leads with best play, for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub verdict: Verdict,
    /// That player's moves until the end, this one included.
    pub moves: usize,
}

impl Analysis {
    /// At the end of `line`.
    pub fn new(line: Round) -> Self {
        Self { line, shown: line.len() }
    }

    /// After a fault, as much as could be read, and the cause.
    pub fn from_query(query: Query<'_>) -> (Self, Option<BadLink>) {
        let whole = match query.round() {
            Ok(line) => Self::new(line),
            Err(fault) => return (Self::default(), Some(fault)),
        };
        match query.number("at", 0..=whole.shown, "a number of moves that the round has") {
            Ok(at) => (whole.at(at.unwrap_or(whole.shown)), None),
            Err(fault) => (whole, Some(fault)),
        }
    }

    pub fn line(self) -> Round {
        self.line
    }

    /// The part of the line that is on the board.
    pub fn shown(self) -> Round {
        self.line.first_moves(self.shown)
    }

    /// Shows the first `moves` of the line, or all if it is shorter.
    pub fn at(self, moves: usize) -> Self {
        Self { shown: moves.min(self.line.len()), ..self }
    }

    /// Follows the line if `square` is its next move, and otherwise replaces the rest of it.
    pub fn play(self, square: Square) -> Result<Self, IllegalMove> {
        let played = self.shown().play(square)?;
        let follows = played == self.line.first_moves(played.len());
        Ok(if follows { self.at(played.len()) } else { Self::new(played) })
    }

    pub fn to_query(self) -> String {
        self.line.analysis_query(self.shown)
    }

    /// Explains the last move shown if it was a mistake, and otherwise says how things stand.
    pub fn commentary(self) -> String {
        if let Some(mistake) = Mistake::at(self.line, self.shown) {
            return advice::mistake(mistake, self.line);
        }
        let position = self.shown().position();
        let Some(Prospect { verdict, moves }) =
            best_moves(position).first().map(|best| Prospect::of(position, best))
        else {
            return String::new();
        };
        let winner = match verdict {
            Verdict::Draw => return "Best play leads to a draw.".into(),
            Verdict::Win => position.turn(),
            Verdict::Loss => !position.turn(),
        };
        format!("{winner} can force a win in {moves} {}.", if moves == 1 { "move" } else { "moves" })
    }
}

impl Prospect {
    /// `square` must be legal.
    pub fn of(position: Position, square: Square) -> Self {
        let value = value_of(position, square);
        let plies = position.board().empty_squares().len() - value.squares_left();
        Self { verdict: value.verdict(), moves: plies.div_ceil(2) }
    }

    pub fn word(self) -> &'static str {
        match self.verdict {
            Verdict::Win => "win",
            Verdict::Draw => "draw",
            Verdict::Loss => "loss",
        }
    }
}
