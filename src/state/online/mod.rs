//! Playing other people: the one client of the rooms' protocol, and the page with the lobby, the queue and a room.

pub mod client;
pub mod connection;
pub mod countdown;
pub mod effect;
pub mod layout;
pub mod page;
pub mod reactions;
pub mod room_view;
pub mod seats;
