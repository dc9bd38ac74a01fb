//! Before a room: the ways to one, and the rooms that this browser has a seat in.

pub mod choices;
mod form;
mod rooms;

pub use form::Lobby;
