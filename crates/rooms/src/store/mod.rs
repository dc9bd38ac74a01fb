//! Keeps the rooms, in SQLite or PostgreSQL.

mod database;
mod failure;
mod location;
mod migrations;
mod rooms;
mod row;
mod session;

pub use database::Database;
pub use failure::Failure;
pub use location::Location;
pub use rooms::{Added, Store};
