//! Tests of state, links and stored formats.

mod analysis;
mod backup;
mod daily;
mod formats;
mod history;
mod puzzles;
mod query;
mod restores;
mod rivalry;
pub mod support;
mod survey;
mod table;
mod variants;
mod visit;
mod walk;
