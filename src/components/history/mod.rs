//! The parts of the History page.

mod rounds;
mod totals;

pub use rounds::{Habit, Rounds};
pub use totals::Totals;
