//! The daily puzzle.

pub mod attempt;
pub mod calendar;
pub mod dailies;
pub mod results;
