//! Playing other people, in a room.

pub mod room_view;
pub mod seats;
