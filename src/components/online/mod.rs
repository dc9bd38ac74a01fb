//! Playing in a room: its session, the lobby, and the parts round its board.

mod connection;
mod invitation;
mod lobby;
mod news;
mod page;
mod presence;
mod record_result;
mod scoreboard;
mod seat;
mod session;
mod tools;
mod whereabouts;

pub use invitation::Invitation;
pub use lobby::Lobby;
pub use page::Online;
pub use presence::Presence;
pub use scoreboard::Scoreboard;
pub use tools::{ResignQuestion, Tools};
