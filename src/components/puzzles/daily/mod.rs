//! The daily puzzle: what its page shows, and the parts round its board.

mod page;
mod tools;

pub use page::SolvingDaily;
pub use tools::{DaySwitch, Streak, Tools};
