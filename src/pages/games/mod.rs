//! `/games`, and what each game's pages say of it.

mod catalog;
#[cfg(test)]
mod claims;
mod gallery;
mod game;
mod picture;
pub mod variant;

pub use catalog::{BIG, REVERSE, ULTIMATE, VANISHING};
pub use gallery::content;
pub use game::Game;
pub use picture::tip;
