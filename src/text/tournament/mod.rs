//! Tournaments.

pub mod results_file;
pub mod status;
