//! Playing other people, in a room.

pub mod lobby;
pub mod room;
