//! Playing in a room: its session, the lobby, and the parts round its board.

mod invitation;
mod link;
mod lobby;
mod presence;
mod record_result;
mod session;
mod tools;

pub use invitation::Invitation;
pub use link::Online;
pub use lobby::Lobby;
pub use presence::Presence;
pub use tools::Tools;
