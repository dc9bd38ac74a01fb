//! A game's endless puzzles: their session, and the parts round their board.

mod session;
mod tools;

pub use session::Practicing;
pub use tools::{Counts, Title, Tools};
