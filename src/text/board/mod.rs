//! What is said of a kind of board, whichever game is played on it.

pub mod big;
pub mod names;
pub mod nested;
mod small;
mod words;

pub use words::BoardWords;
