//! Each game's levels, and their ratings. They come from the matches that docs/engines.md describes.

use rules::Variant;

use crate::opponent::Opponent;

#[derive(Clone, Copy)]
pub struct Ladder {
    /// The weakest first.
    pub levels: &'static [Opponent],
    ratings: &'static [u16],
}

impl Ladder {
    /// That of each game's weakest level.
    pub const LOWEST_RATING: u16 = 400;
    pub const CLASSIC: Self = Self { levels: Opponent::CLASSIC, ratings: &[400, 590, 700, 710, 760] };

    pub fn of(game: Variant) -> Self {
        let (levels, ratings): (_, &[u16]) = match game {
            Variant::Classic(_) => return Self::CLASSIC,
            Variant::Ultimate(_) => {
                (Opponent::TEN, &[400, 620, 860, 1080, 1310, 1560, 1810, 2050, 2340, 2540])
            }
            Variant::Gomoku(_) => (Opponent::TEN, &[400, 610, 800, 1050, 1320, 1570, 1830, 2120, 2370, 2880]),
            Variant::Big(big) if big.shape().line() == 4 => {
                (Opponent::TEN, &[400, 530, 610, 620, 650, 650, 650, 650, 650, 650])
            }
            Variant::Big(_) => (Opponent::TEN, &[400, 620, 850, 1020, 1220, 1480, 1730, 1980, 2080, 2580]),
            Variant::Vanishing(_) => (Opponent::FOUR, &[400, 820, 1220, 1860]),
            _ => (Opponent::FOUR, &[400, 450, 640, 830]),
        };
        Self { levels, ratings }
    }

    /// Only ten levels are close enough together for one to match any player.
    pub fn can_match(self) -> bool {
        self.levels.len() == Opponent::TEN.len()
    }

    pub fn rating(self, level: Opponent) -> u16 {
        self.ratings[self.levels.iter().position(|&other| other == level).unwrap_or(0)]
    }

    /// The weakest among equals.
    pub fn nearest(self, rating: i32) -> Opponent {
        let gap = |&level: &Opponent| rating.abs_diff(self.rating(level).into());
        self.levels.iter().copied().min_by_key(gap).unwrap_or_default()
    }
}
