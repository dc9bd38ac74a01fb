//! Playing a friend in a room.

pub mod room;
