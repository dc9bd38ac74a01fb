//! A room, and the pure functions that change it. Each is given the time.

mod in_tournament;
mod play;
mod seats;
mod state;
mod view;

pub use state::{Change, Room, Side, opener};
