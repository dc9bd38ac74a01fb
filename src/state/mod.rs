//! The state of each page, and its links and stored formats. No Leptos, no DOM.

pub mod articles;
pub mod board_kind;
pub mod commands;
pub mod conventions;
pub mod drag;
pub mod history;
pub mod keymap;
pub mod lessons;
pub mod links;
pub mod moment;
pub mod online;
pub mod play;
pub mod puzzles;
pub mod records;
pub mod review;
pub mod saved;
#[cfg(test)]
pub mod tests;
pub mod tournament;
