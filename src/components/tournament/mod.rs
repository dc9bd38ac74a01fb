//! A tournament: making one, its door, a player's table, and the host's screen.

mod connection;
mod door;
mod orders;
mod page;
mod player;
mod projector;
mod session;
mod setup;
mod standings;

pub use door::Door;
pub use page::Attending;
pub use player::{Bar, MoreTools, Players, Tools};
pub use projector::Projector;
pub use setup::Setup;
pub use standings::Standings;
