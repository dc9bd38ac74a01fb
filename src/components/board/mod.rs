//! The board, in every game and view.

pub mod cells;
pub mod cursor;
pub mod drawing;
pub mod each_cell;
pub mod grid;
pub mod large;
pub mod scene;
pub mod thumbnail;
