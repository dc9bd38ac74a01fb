//! Analysis of any game: its session, and the parts round its board.

mod asking;
mod best_moves;
mod board_form;
mod chart;
mod coach;
mod deeper;
mod labels;
mod line_and_retry;
mod move_list;
mod session;
mod tools;
mod tried;
mod values;

pub use best_moves::BestMoves;
pub use board_form::board_form;
pub use chart::{Chart, Story};
pub use deeper::{DeeperLines, DeeperTools};
pub use labels::Labels;
pub use move_list::MoveList;
pub use session::Analyzing;
pub use tools::{AsPlayed, InGomoku, MoreTools, OpenerSwitch, Tools};
pub use values::Values;
