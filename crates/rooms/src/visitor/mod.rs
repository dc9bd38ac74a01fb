//! One client: answers its messages, and tells it what is new, whatever carries them.

mod attendance;
mod client;
mod search;
mod stay;

pub use client::{Visitor, if_any};
#[cfg(test)]
pub use stay::Stay;
