//! Playing any game against the computer or a friend: the session, and the parts round its board.

mod computer;
mod computers_turn;
mod match_dialog;
mod mode_switch;
mod opponent_dialog;
mod scoreboard;
mod session;
mod summary;
mod tools;

pub use computer::Computer;
pub use match_dialog::MatchDialog;
pub use mode_switch::ModeSwitch;
pub use opponent_dialog::OpponentDialog;
pub use scoreboard::{Emphasis, Scoreboard};
pub use session::Playing;
pub use summary::{ResetQuestion, Summary, Tally};
pub use tools::Tools;
