//! Playing other people: the lobby, the search for a stranger, and a room's table.

mod connection;
mod invitation;
pub mod lobby;
mod page;
mod seat;
mod session;
pub mod table;
mod tools;
mod warm_up;
mod whereabouts;

pub use invitation::Invitation;
pub use lobby::Lobby;
pub use page::Online;
pub use tools::{MoreTools, Players, Tools, Welcome};
