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
}

impl Opponent {
    /// Those of the classic game, weakest first.
    pub const CLASSIC: &[Self] = &[Self::Easy, Self::Casual, Self::Rulebook, Self::Sharp, Self::Perfect];
    /// Those of every other game, weakest first.
    pub const LEVELS: &[Self] = &[Self::Easy, Self::Casual, Self::Sharp, Self::Master];

    /// One that someone who loses to this one will find easier. Rulebook is not: it never misses a block either.
    pub fn easier(self) -> Option<Self> {
        match self {
            Self::Easy => None,
            Self::Casual => Some(Self::Easy),
            Self::Rulebook | Self::Sharp | Self::Perfect => Some(Self::Casual),
            Self::Master => Some(Self::Sharp),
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
        }
    }
}
