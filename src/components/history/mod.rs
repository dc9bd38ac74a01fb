//! The parts of the History page.

mod ratings;
mod rounds;
mod totals;

pub use rounds::{Habit, Rounds};
pub use totals::Totals;
