//! The state of each page, and its links and stored formats. No Leptos, no DOM.

pub mod analysis;
pub mod attempt;
pub mod backup;
pub mod calendar;
pub mod conventions;
pub mod critique;
pub mod days;
pub mod formats;
pub mod history;
pub mod insights;
pub mod matches;
pub mod merge;
mod pasted;
pub mod player_data;
pub mod players;
pub mod progress;
pub mod query;
pub mod quest;
pub mod restores;
pub mod results;
pub mod room_links;
pub mod routes;
pub mod score;
pub mod seats;
pub mod settings;
pub mod survey;
pub mod table;
pub mod table_links;
pub mod versions;
pub mod visit;
pub mod walk;
mod written;

#[cfg(test)]
pub mod tests;
