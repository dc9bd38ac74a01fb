//! Tests of state, links and stored formats.

mod analysis;
mod backup;
mod daily;
mod diagram_steps;
mod endless;
mod formats;
mod history;
mod lapse;
mod ledger;
mod lessons;
mod matches;
mod offers;
mod online;
mod puzzles;
mod query;
mod records;
mod restores;
mod scores;
mod shelf;
mod solver;
mod study;
pub mod support;
mod tab;
mod table;
mod truth;
mod turning_point;
mod variants;
