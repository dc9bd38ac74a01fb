//! What the pages of puzzles say.

pub mod attempt;
pub mod classic;
pub mod daily;
pub mod endless;
pub mod forced;
pub mod notices;
