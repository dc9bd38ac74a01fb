//! Every sentence that the game says, from state and events.

pub mod aiming;
pub mod articles;
pub mod board;
pub mod games;
pub mod history;
pub mod links;
pub mod notices;
pub mod online;
pub mod play;
pub mod puzzles;
pub mod review;
pub mod saved;
pub mod sentence;
#[cfg(test)]
mod tests;
pub mod words;
