//! Keeps the rooms, in SQLite or PostgreSQL.

mod batch;
mod clocks;
mod database;
mod failure;
mod location;
mod migrations;
mod queue;
mod rooms;
mod row;
mod session;
mod tournaments;

pub use clocks::{MOST_ENDED_AT_ONCE, OUTAGE};
pub use database::Database;
pub use failure::Failure;
pub use location::Location;
#[cfg(test)]
pub use migrations::migrator;
pub use queue::Ticket;
pub use rooms::{Added, Store};
