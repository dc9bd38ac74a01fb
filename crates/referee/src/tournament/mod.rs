//! A tournament, and the pure functions that change it. Each is given the time.

mod moving;
mod names;
mod orders;
mod pairing;
mod players;
mod rounds;
mod standings;
mod state;

pub use orders::Ask;
pub use rounds::Finished;
pub use state::{Settings, Tournament};
