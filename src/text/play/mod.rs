//! Playing the computer or a friend on one device.

pub mod matches;
pub mod score;
pub mod table;
