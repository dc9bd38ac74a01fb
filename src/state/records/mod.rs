//! Games as other programs write them, and as we write them for others.

mod links;
mod list;
mod prose;
mod psq;
mod read;
mod record;
mod sgf;
mod swaps;
pub mod write;
mod yixin;

pub use read::{LARGEST_BYTES, offered_in_gomoku, read};
pub use record::{BadRecord, Difference, Reading, Remark};
