//! A room, and the pure functions that change it. Each is given the time.

mod asides;
mod in_tournament;
mod play;
mod seats;
mod state;
mod strangers;
mod view;

pub use play::GRACE;
pub use state::{Change, Room, Side, opener};
