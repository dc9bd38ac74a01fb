//! Playing any game against the computer or a friend: the session, and the parts round its board.

mod arrival;
mod computer;
mod computers_turn;
mod dialogs;
mod match_dialog;
mod mode_switch;
mod record_result;
mod scoreboard;
mod seating;
mod session;
mod settings;
mod tools;

pub use mode_switch::ModeSwitch;
pub use scoreboard::Scoreboard;
pub use session::Playing;
pub use settings::SettingsDialogs;
pub use tools::Tools;
