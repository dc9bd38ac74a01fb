//! Tests of state, links and stored formats.

mod analysis;
mod backup;
mod daily;
mod diagram_steps;
mod formats;
mod history;
mod matches;
mod practice;
mod puzzles;
mod query;
mod records;
mod restores;
mod room_view;
pub mod support;
mod table;
mod turning_point;
mod variants;
