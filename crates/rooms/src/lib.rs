//! The server's side of online play: a pure `Room`, between a thin socket and a thin store.
//!
//! It is a crate of its own so that it is optimized, and tested, without Leptos.

mod hub;
mod limits;
mod metrics;
mod person;
mod queue;
mod refusal;
mod request;
mod room;
mod secret;
mod socket;
mod store;
mod time;
mod tournament;
mod visitor;
mod warnings;

#[cfg(test)]
mod tests;

pub use hub::Hub;
pub use limits::Limits;
pub use metrics::Metrics;
pub use socket::accept;
pub use store::Location;
pub use warnings::warn_rarely;
