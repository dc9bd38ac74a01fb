//! The interactive parts of pages: rendered on the server, then hydrated.

mod board;
mod controls;
mod cursor;
pub mod drawing;
pub mod icon;
pub mod islands;
pub mod play;
mod status;
