//! Who plays whom.

use engine::Opponent;
use rules::Mark;
use serde::{Deserialize, Serialize};

use crate::state::links::fields::Field;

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

/// Where a side's moves come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Here,
    Computer(Opponent),
}

/// One choice about who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    /// This mark, against the computer.
    Side(Mark),
    /// The computer, on the side and at the level that it last had.
    Computer,
    TwoPlayers,
    Against(Opponent),
}

impl Players {
    pub fn seat(self, mark: Mark) -> Seat {
        if self.computer() == Some(mark) { Seat::Computer(self.opponent) } else { Seat::Here }
    }

    pub fn seats(self) -> [Seat; 2] {
        Mark::BOTH.map(|mark| self.seat(mark))
    }

    pub fn with(self, seating: Seating) -> Self {
        match seating {
            Seating::Side(you) => Self { mode: Mode::Computer, you, ..self },
            Seating::Computer => Self { mode: Mode::Computer, ..self },
            Seating::TwoPlayers => Self { mode: Mode::Human, ..self },
            Seating::Against(opponent) => Self { opponent, ..self },
        }
    }

    /// The computer's mark, if it plays.
    pub fn computer(self) -> Option<Mark> {
        (self.mode == Mode::Computer).then_some(!self.you)
    }

    /// What a link needs to name a side and an opponent. Two players have neither.
    pub fn fields(self) -> Vec<Field> {
        let mut fields = Vec::new();
        if self.mode == Mode::Computer {
            fields.push(("you", self.you.id().into()));
            if self.opponent != Opponent::default() {
                fields.push(("vs", self.opponent.id().into()));
            }
        }
        fields
    }

    /// The value of `vs` in a URL.
    pub fn versus(self) -> &'static str {
        match self.mode {
            Mode::Computer => self.opponent.id(),
            Mode::Human => "human",
        }
    }
}
