//! The daily puzzle.

pub mod attempt;
pub mod calendar;
pub mod results;
