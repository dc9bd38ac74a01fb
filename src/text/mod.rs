//! Chooses the message for each state and event. The words themselves are in `locales/`.

pub mod articles;
pub mod board;
pub mod cast;
pub mod commands;
pub mod history;
pub mod lessons;
pub mod links;
pub mod lists;
pub mod messages;
pub mod online;
pub mod play;
pub mod puzzles;
pub mod rating;
pub mod records;
pub mod review;
pub mod saved;
pub mod sides;
#[cfg(test)]
mod tests;
pub mod tournament;
pub mod words;
