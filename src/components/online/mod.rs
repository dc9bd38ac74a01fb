//! Playing other people: the lobby, the search for a stranger, and a room's table.

mod invitation;
pub mod lobby;
mod session;
pub mod table;
mod tools;
mod warm_up;

pub use invitation::Invitation;
pub use lobby::Lobby;
pub use session::OnlineTable;
pub use tools::{MoreTools, Players, Tools, Welcome};
