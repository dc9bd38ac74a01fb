//! How bytes reach a browser: connections, compression, caching, and the threads that do the slow work.
//!
//! It knows nothing of the game. As a crate of its own it is fully optimized, which the pages take too long to be.

mod compress;
mod connections;
mod guard;
mod resource;
mod workers;

pub use connections::{Headers, Host, Peer, Stop, serve, stop_signal};
pub use resource::{Lifetime, Resource, fingerprint};
pub use workers::Workers;
