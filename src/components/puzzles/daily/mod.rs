//! The daily puzzle: its session, and the parts round its board.

mod session;
mod tools;

pub use session::Questing;
pub use tools::{DaySwitch, Tools};
