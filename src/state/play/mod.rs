//! Playing the computer or a friend on one device.

pub mod ladder;
pub mod lapse;
pub mod matches;
pub mod offer;
pub mod players;
pub mod ratings;
pub mod results;
pub mod score;
pub mod scorebook;
pub mod screen;
pub mod sitting;
pub mod table;
pub mod usual;
