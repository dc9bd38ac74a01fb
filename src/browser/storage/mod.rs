//! What the browser keeps, through gloo-storage: safe from damage, newer versions, blocked storage and other tabs.

pub mod all_storage;
mod area;
mod cell;
mod key;
pub mod spare_seat;
mod stored;

pub use stored::{Browser, Stored};
