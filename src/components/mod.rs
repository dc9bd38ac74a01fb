//! The parts that islands are made of: rendered on the server, then hydrated.

pub mod articles;
pub mod board;
pub mod effect;
pub mod frame;
pub mod history;
pub mod html;
pub mod ladder;
pub mod lessons;
pub mod online;
pub mod play;
pub mod puzzles;
pub mod records;
pub mod review;
pub mod saved;
pub mod served;
pub mod text;
pub mod tournament;
