//! The rules of every game. No search, no sentences, no I/O.

mod board;
mod contract;
mod finish;
#[macro_use]
mod games;
mod line;
mod mark;
mod piece;
mod round;
mod shape;
mod square;
pub mod symmetry;
mod terms;
mod variant;

pub use board::Board;
pub use contract::{Grid, IllegalMove, Move, Outcome, Rules, Solvable};
pub use finish::Finish;
pub use games::*;
pub use line::Line;
pub use mark::Mark;
pub use piece::Piece;
pub use round::Round;
pub use shape::Shape;
pub use square::{Square, SquareKind, Squares};
pub use terms::{Opening, Terms};
pub use variant::Place;
