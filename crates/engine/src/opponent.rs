//! The computer's levels, and the dice with which they pick among moves.

use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

/// The one generator in use: unlike `SmallRng`, it gives the server and the wasm the same numbers.
pub type Dice = rand::rngs::Xoshiro128PlusPlus;

pub fn dice(seed: u64) -> Dice {
    Dice::seed_from_u64(seed)
}

/// An index below `count`, or 0.
pub(crate) fn pick(count: usize, dice: &mut Dice) -> usize {
    dice.random_range(0..count.max(1) as u32) as usize
}

/// `Level` is stored as its number, and the others by their ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Easy,
    Casual,
    Rulebook,
    #[default]
    Sharp,
    Perfect,
    Master,
    /// One that only `TEN` has.
    #[serde(skip)]
    Level(u8),
}

impl Opponent {
    /// Those of the classic game, weakest first.
    pub const CLASSIC: &[Self] = &[Self::Easy, Self::Casual, Self::Rulebook, Self::Sharp, Self::Perfect];
    /// Those of the other small games.
    pub const FOUR: &[Self] = &[Self::Easy, Self::Casual, Self::Sharp, Self::Master];
    /// Those of the games that are too large to solve.
    pub const TEN: &[Self] = &[
        Self::Level(1),
        Self::Easy,
        Self::Level(3),
        Self::Casual,
        Self::Level(5),
        Self::Sharp,
        Self::Level(7),
        Self::Level(8),
        Self::Level(9),
        Self::Master,
    ];
    /// How a link may spell each of `TEN`.
    pub const NUMBERS: [&str; 10] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

    /// The one among `levels` with that id, or that number.
    pub fn spelled(text: &str, levels: &[Self]) -> Option<Self> {
        let is_it = |level: &Self| {
            level.id() == text || levels.len() == Self::TEN.len() && Self::NUMBERS[level.rung()] == text
        };
        levels.iter().copied().find(is_it)
    }

    /// Its index in `TEN`, or that of the one that plays most like it.
    pub fn rung(self) -> usize {
        match self {
            Self::Easy => 1,
            Self::Casual | Self::Rulebook => 3,
            Self::Sharp => 5,
            Self::Perfect | Self::Master => 9,
            Self::Level(number) => usize::from(number.clamp(1, 9) - 1),
        }
    }

    /// Its place among `levels`, from 1.
    pub fn rank(self, levels: &[Self]) -> usize {
        levels.iter().position(|&other| other == self).map_or(1, |index| index + 1)
    }

    /// The one among `levels` that someone who loses to this one will find easier.
    pub fn easier(self, levels: &[Self]) -> Option<Self> {
        match self {
            // Rulebook never misses a block either.
            Self::Sharp | Self::Perfect if levels.contains(&Self::Rulebook) => Some(Self::Casual),
            _ => levels.iter().copied().take_while(|&level| level != self).last(),
        }
    }

    /// The spelling in URLs.
    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Casual => "casual",
            Self::Rulebook => "rulebook",
            Self::Sharp => "sharp",
            Self::Perfect => "perfect",
            Self::Master => "master",
            Self::Level(_) => Self::NUMBERS[self.rung()],
        }
    }
}
