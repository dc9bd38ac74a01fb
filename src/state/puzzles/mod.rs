//! Puzzles: one session, over the classic ones, the daily one, or a game's endless ones.

pub mod attempt;
pub mod classic;
pub mod classic_set;
pub mod daily;
pub mod endless;
pub mod forced;
pub mod progress;
pub mod solver;
pub mod source;
pub mod stock;
