//! Finished rounds, and what they add up to.

pub mod rounds;
pub mod totals;
