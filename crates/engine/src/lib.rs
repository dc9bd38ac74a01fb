//! The computer's searches and levels, and the coach's findings, as data.

pub mod big;
pub mod classic;
pub mod daily;
mod engines;
mod flaw;
pub mod forced;
pub mod gomoku;
pub mod insight;
mod ladder;
mod opponent;
mod prospect;
pub mod rating;
mod solver;
pub mod stock;
mod think;
pub mod ultimate;
pub mod weights;

pub use engines::Engines;
pub use flaw::Flaw;
pub use insight::{Insight, Line};
pub use ladder::Ladder;
pub use opponent::{Dice, Opponent, dice};
pub use prospect::{Prospect, Verdict};
pub use solver::Solver;
pub use think::{Candidate, Clock, FEW, Think, Thought, Worth, fixed_work};
