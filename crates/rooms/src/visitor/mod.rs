//! One client: answers its messages, and tells it what is new, whatever carries them.

mod attendance;
mod client;
mod search;
mod stay;
mod waiting;

pub use client::{News, Visitor};
#[cfg(test)]
pub use stay::Stay;
pub use waiting::if_any;
