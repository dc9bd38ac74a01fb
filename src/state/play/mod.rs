//! Playing the computer or a friend on one device.

pub mod matches;
pub mod players;
pub mod ratings;
pub mod results;
pub mod score;
pub mod table;
