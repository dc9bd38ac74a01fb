//! Puzzles: their session, and the parts round their board.

pub mod daily;
mod page;
mod progress;
mod session;
mod tools;

pub use progress::{GoalSwitch, ProgressDots};
pub use session::Solving;
pub use tools::{ResetProgress, Tools};
