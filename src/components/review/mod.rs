//! Analysis of any game: its session, and the parts round its board.

mod best_moves;
mod chart;
mod coach;
mod minimax_coach;
mod move_list;
mod session;
mod tools;
mod values;
mod worker_coach;

pub use best_moves::BestMoves;
pub use chart::{Chart, Story};
pub use coach::{Coach, Value};
pub use minimax_coach::{MinimaxCoach, board_form};
pub use move_list::MoveList;
pub use session::Analyzing;
pub use tools::{OpenerSwitch, PlayOn, Tools};
pub use values::Values;
pub use worker_coach::WorkerCoach;
