//! Before a room: the ways to one, and the rooms that this browser has a seat in.

pub mod choices;
mod code_form;
mod form;
mod rooms;
mod tournaments;

pub use code_form::CodeForm;
pub use form::Lobby;
pub use tournaments::Tournaments;
