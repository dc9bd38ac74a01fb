//! A tournament: making one, its door, a player's table, and the host's screen.

mod door;
mod enlarged;
mod live_boards;
mod orders;
mod player;
mod players;
mod projector;
mod question;
mod session;
mod setup;
mod standings;

pub use door::Door;
pub use player::{Bar, MoreTools, Players, Tools};
pub use projector::Projector;
pub use session::TournamentTable;
pub use setup::{Find, Setup};
pub use standings::Standings;
