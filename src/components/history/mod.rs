//! The parts of the History page.

mod backup;
mod restore_preview;
mod rounds;
mod thumbnail;
mod totals;

pub use backup::Backups;
pub use rounds::{Habit, Rounds};
pub use totals::Totals;
