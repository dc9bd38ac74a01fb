//! The computer for Ultimate: a best-first search on bitboards, guided by a small learned network.

mod bits;
pub mod features;
mod greedy;
pub mod network;
mod node;
mod position;
mod proof;
mod searcher;
mod tree;

pub use position::Position;
pub(crate) use proof::is_lost_in;
pub use searcher::Searcher;
