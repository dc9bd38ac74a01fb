//! Playing other people, in a room.

pub mod connection;
pub mod lobby;
pub mod room;
