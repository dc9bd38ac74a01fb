//! A game's endless puzzles: what their page shows, and the parts round their board.

mod page;
mod tools;

pub use page::EndlessPage;
pub use tools::{Counts, Title, Tools};
