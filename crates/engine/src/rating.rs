//! A player's rating, by Glicko-2, and the level that matches it.
//!
//! Only results are kept, and the rating is worked out from them. So two browsers' results merge into one rating.

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use crate::{ladder::Ladder, opponent::Opponent, prospect::Verdict};

/// Glicko-2 has long forgotten any before these.
const MOST_RESULTS: usize = 500;
/// More than the usual 350, as a newcomer starts at the bottom and not in the middle.
const FIRST_DEVIATION: f64 = 600.0;
const LEVELS_DEVIATION: f64 = 50.0;
const LOWEST: f64 = 100.0;
/// Stored results come from outside.
const HIGHEST_LEVEL: u32 = 4_000;
/// Among the latest results, each win aims the next opponent this much higher, and each other result this much lower.
/// By rating alone, a player would win too few where draws are common, or would stay between two levels on one of them.
const NUDGE: i32 = 60;
const NUDGING_RESULTS: usize = 8;
/// Of two levels that are about as near, it picks the easier.
const KINDNESS: i32 = 40;

/// When, in seconds since 1970; against what rating; and the half points won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Rated([u32; 3]);

impl Rated {
    fn at(self) -> u32 {
        self.0[0]
    }

    fn against(self) -> f64 {
        self.0[1].min(HIGHEST_LEVEL).into()
    }

    fn outcome(self) -> Outcomes {
        match self.0[2] {
            0 => Outcomes::LOSS,
            1 => Outcomes::DRAW,
            _ => Outcomes::WIN,
        }
    }
}

/// The earliest result first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating(Vec<Rated>);

impl Rating {
    pub fn add(&mut self, at: u32, against: u16, verdict: Verdict) {
        if self.0.len() >= MOST_RESULTS {
            self.0.remove(0);
        }
        self.0.push(Rated([at, against.into(), (verdict as i8 + 1) as u32]));
    }

    /// How many results it rests on.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// When the first and the last of them came.
    pub fn span(&self) -> Option<[u32; 2]> {
        Some([self.0.first()?.at(), self.0.last()?.at()])
    }

    /// Its value at the start, and after each result.
    pub fn course(&self) -> Vec<u32> {
        let first = Glicko2Rating {
            rating: Ladder::LOWEST_RATING.into(),
            deviation: FIRST_DEVIATION,
            ..Glicko2Rating::new()
        };
        let (mut player, mut course) = (first, vec![Ladder::LOWEST_RATING.into()]);
        for result in &self.0 {
            let level = Glicko2Rating { rating: result.against(), deviation: LEVELS_DEVIATION, ..first };
            player = glicko2(&player, &level, &result.outcome(), &Glicko2Config::new()).0;
            player.rating = player.rating.max(LOWEST);
            course.push(player.rating.round() as u32);
        }
        course
    }

    pub fn value(&self) -> u32 {
        self.course().pop().unwrap_or_default()
    }

    /// The level against which the player should win about half of their rounds.
    pub fn matching(&self, ladder: Ladder) -> Opponent {
        let nudge = |result: &Rated| if result.outcome() == Outcomes::WIN { NUDGE } else { -NUDGE };
        ladder.nearest(
            self.value() as i32 - KINDNESS
                + self.0.iter().rev().take(NUDGING_RESULTS).map(nudge).sum::<i32>(),
        )
    }

    pub fn merged(&self, other: &Self) -> Self {
        let mut results = self.0.clone();
        for result in other.without(self).0 {
            results.insert(results.iter().take_while(|earlier| earlier.at() <= result.at()).count(), result);
        }
        Self(results.split_off(results.len().saturating_sub(MOST_RESULTS)))
    }

    /// Two results that are alike and came in the same second are still two.
    pub fn without(&self, other: &Self) -> Self {
        let (mut own, mut unmatched) = (self.0.clone(), other.0.clone());
        own.retain(|result| {
            unmatched.iter().position(|twin| twin == result).map(|twin| unmatched.remove(twin)).is_none()
        });
        Self(own)
    }
}
