//! Playing any game against the computer or a friend: the session, and the parts round its board.

mod computer;
mod dialogs;
mod match_dialog;
mod mode_switch;
mod record_result;
mod scoreboard;
mod session;
mod settings;
mod tools;

pub use mode_switch::ModeSwitch;
pub use scoreboard::Scoreboard;
pub use session::Playing;
pub use settings::SettingsDialogs;
pub use tools::Tools;
