//! A round that the server keeps, on the table, however its players came together.

mod countdown;
mod link;
mod links;
mod name_field;
mod news;
mod play;
mod presence;
mod record_result;
mod scoreboard;
mod state;

pub use countdown::Countdown;
pub use link::Connection;
pub use links::{DEVICE_ID, DeviceDialog, public_link, shown_link};
pub use name_field::NameField;
pub use presence::Presence;
pub use scoreboard::{ResignQuestion, Scoreboard, card_in};
pub use state::RoomTable;
