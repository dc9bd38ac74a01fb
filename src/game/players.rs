//! Who plays whom.

use serde::{Deserialize, Serialize};

use super::{Mark, Opponent};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Computer,
    Human,
}

/// `opponent` and `you` outlast a spell of two-player rounds, in which they mean nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Players {
    pub mode: Mode,
    pub opponent: Opponent,
    pub you: Mark,
}

impl Players {
    /// The computer's mark, if it plays.
    pub fn computer(self) -> Option<Mark> {
        (self.mode == Mode::Computer).then_some(!self.you)
    }

    /// The value of `vs` in a URL.
    pub fn versus(self) -> &'static str {
        match self.mode {
            Mode::Computer => self.opponent.id(),
            Mode::Human => "human",
        }
    }
}
