//! The daily puzzle: its session, and the parts round its board.

mod dates;
mod session;
mod tools;

pub use session::SolvingDaily;
pub use tools::{DaySwitch, Streak, Tools};
