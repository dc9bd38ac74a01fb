//! Who plays whom.

use engine::{Ladder, Opponent};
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
#[serde(from = "StoredPlayers", into = "StoredPlayers")]
pub struct Players {
    pub mode: Mode,
    pub opponent: Opponent,
    pub you: Mark,
    /// Whether each round's opponent is picked by the player's rating.
    pub is_matched: bool,
}

/// An opponent has a name or a `level`. Version 1 wrote both, of which the level counts.
#[derive(Serialize, Deserialize)]
struct StoredPlayers {
    mode: Mode,
    #[serde(skip_serializing_if = "Option::is_none")]
    opponent: Option<Opponent>,
    you: Mark,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    auto: bool,
}

impl From<Players> for StoredPlayers {
    fn from(Players { mode, opponent, you, is_matched }: Players) -> Self {
        let level = if let Opponent::Level(number) = opponent { Some(number.into()) } else { None };
        Self { mode, opponent: level.is_none().then_some(opponent), you, level, auto: is_matched }
    }
}

impl From<StoredPlayers> for Players {
    fn from(StoredPlayers { mode, opponent, you, level, auto }: StoredPlayers) -> Self {
        let numbered = level.and_then(|number| Opponent::TEN.get(number.checked_sub(1)? as usize));
        Self { mode, opponent: numbered.copied().or(opponent).unwrap_or_default(), you, is_matched: auto }
    }
}

/// The value of `vs` for two players on one device.
pub const TWO_PLAYERS: &str = "human";
/// The value of `vs` for "Match my level".
pub const MATCHED: &str = "auto";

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
    /// Whichever level suits the player.
    Matched,
}

impl Players {
    /// Those of a first visit to a game with this `ladder`.
    pub fn first(ladder: Ladder) -> Self {
        let matched = Self { opponent: ladder.levels[0], is_matched: true, ..Self::default() };
        if ladder.can_match() { matched } else { Self::default() }
    }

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
            Seating::Against(opponent) => Self { opponent, is_matched: false, ..self },
            Seating::Matched => Self { is_matched: true, ..self },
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
            Mode::Human => TWO_PLAYERS,
        }
    }

    /// The same for the rounds to come, in which Match my level may pick another opponent.
    pub fn choice(self) -> &'static str {
        if self.is_matched && self.mode == Mode::Computer { MATCHED } else { self.versus() }
    }
}
