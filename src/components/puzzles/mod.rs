//! Puzzles: their one session, what each page of them shows, and the parts round their board.

mod classic;
pub mod daily;
pub mod endless;
mod forced;
mod progress;
pub mod session;
mod tools;

pub use classic::SolvingClassic;
pub use progress::{Dots, GoalSwitch, Progress};
pub use tools::{MoreTools, ResetQuestion, Tools};
