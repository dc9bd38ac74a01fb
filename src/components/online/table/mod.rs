//! A round that the server keeps, on the table, however its players came together.

mod asides;
mod driver;
mod links;
mod name_field;
mod news;
mod parts;
mod presence;
mod round;
mod scoreboard;

pub use asides::{Answers, Proposals, Reactions};
pub use driver::{RoomPage, RoomTable};
pub use links::{DeviceDialog, public_link, shown_link};
pub use name_field::{NameField, Rename};
pub use parts::{RoomButton, RoomTool};
pub use presence::Presence;
pub use round::review_link;
pub use scoreboard::{ResignQuestion, Scoreboard, card_in};
