//! The classic puzzles and the daily one.

pub mod classic;
pub mod daily;
pub mod progress;
