//! A round that the server keeps, on the table, however its players came together.

mod countdown;
mod link;
mod name_field;
mod news;
mod play;
mod presence;
mod qr_code;
mod record_result;
mod scoreboard;
mod state;

pub use link::Connection;
pub use name_field::NameField;
pub use presence::Presence;
pub use qr_code::{is_only_here, public_link, qr_code};
pub use record_result::hear_of_rooms;
pub use scoreboard::{ResignQuestion, Scoreboard, card_in};
pub use state::RoomTable;
