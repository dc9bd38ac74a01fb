//! Puzzles: their session, and the parts round their board.

pub mod daily;
mod forced;
mod page;
pub mod practice;
mod progress;
mod session;
mod tools;

pub use progress::{Dots, GoalSwitch, Progress};
pub use session::Solving;
pub use tools::{MoreTools, ResetQuestion, Tools};
