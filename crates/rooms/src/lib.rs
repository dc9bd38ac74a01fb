//! The server's side of online play: the `referee`, between a thin socket and a thin store.
//!
//! It is a crate of its own so that it is optimized, and tested, without Leptos.

mod gate;
mod hub;
mod limits;
mod metrics;
mod rates;
mod request;
mod socket;
mod store;
mod visitor;
mod warnings;

#[cfg(test)]
mod tests;

use referee::{person, queue, refusal, room, secret, time, tournament};

pub use hub::Hub;
pub use limits::Limits;
pub use metrics::Metrics;
pub use socket::accept;
pub use store::Location;
pub use warnings::warn_rarely;
