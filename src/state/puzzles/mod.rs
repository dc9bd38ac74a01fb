//! The classic puzzles and the daily one.

pub mod attempt;
pub mod classic;
pub mod daily;
pub mod forced;
pub mod progress;
pub mod stock;
