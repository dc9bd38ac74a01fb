//! A player's rating, by Glicko-2, and the level that matches it.
//!
//! Only results are kept, and the rating is worked out from them. So two browsers' results merge into one rating.

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use crate::{ladder::Ladder, opponent::Opponent, prospect::Verdict};

/// Any before these are summed up as where they left the rating.
const MOST_RESULTS: usize = 500;
/// More than the usual 350, as a newcomer starts at the bottom and not in the middle.
const FIRST_DEVIATION: u32 = 400;
/// How far a rating may rise above the best level beaten. Without it, an upset counts for more the less likely it was.
const HEADROOM: u32 = 400;
const LEVELS_DEVIATION: f64 = 50.0;
const LOWEST: u32 = 100;
/// Stored results come from outside.
const HIGHEST_LEVEL: u32 = 4_000;
/// Among the latest results, each win aims the next opponent this much higher, and each other result this much lower.
/// By rating alone, a player would win too few where draws are common, or would stay between two levels on one of them.
const NUDGE: i32 = 60;
const NUDGING_RESULTS: usize = 8;
/// Of two levels that are about as near, it picks the easier.
const KINDNESS: i32 = 40;

/// When, in seconds since 1970; against what rating; and the half points won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Rated([u32; 3]);

impl Rated {
    fn at(self) -> u32 {
        self.0[0]
    }

    fn against(self) -> u32 {
        self.0[1].min(HIGHEST_LEVEL)
    }

    fn outcome(self) -> Outcomes {
        match self.0[2] {
            0 => Outcomes::LOSS,
            1 => Outcomes::DRAW,
            _ => Outcomes::WIN,
        }
    }
}

/// Where some results have left a rating. In whole numbers, so that a stored one goes on exactly as it would have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Reached {
    /// When the last of them came.
    at: u32,
    rating: u32,
    deviation: u32,
    best_beaten: u32,
}

impl Reached {
    const START: Self = {
        let rating = Ladder::LOWEST_RATING as u32;
        Self { at: 0, rating, deviation: FIRST_DEVIATION, best_beaten: rating }
    };

    fn after(self, result: &Rated) -> Self {
        let glicko = |rating: u32, deviation| Glicko2Rating {
            rating: rating.into(),
            deviation,
            ..Glicko2Rating::new()
        };
        let (own, level) =
            (glicko(self.rating, self.deviation.into()), glicko(result.against(), LEVELS_DEVIATION));
        let (new, _) = glicko2(&own, &level, &result.outcome(), &Glicko2Config::new());
        let beaten = if result.outcome() == Outcomes::WIN { result.against() } else { 0 };
        let best_beaten = self.best_beaten.max(beaten);
        Self {
            at: result.at(),
            rating: (new.rating.round() as u32).min(best_beaten + HEADROOM).max(LOWEST),
            deviation: new.deviation.round() as u32,
            best_beaten,
        }
    }

    fn is_possible(self) -> bool {
        self.best_beaten <= HIGHEST_LEVEL
            && (LOWEST..=self.best_beaten + HEADROOM).contains(&self.rating)
            && (1..=2 * FIRST_DEVIATION).contains(&self.deviation)
    }
}

/// In storage it is one list: the four numbers of what is `carried`, if anything, and then each result's three.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<u32>>", into = "Vec<Vec<u32>>")]
pub struct Rating {
    /// From the results that are no longer kept.
    carried: Option<Reached>,
    /// The earliest first.
    results: Vec<Rated>,
}

impl From<Rating> for Vec<Vec<u32>> {
    fn from(Rating { carried, results }: Rating) -> Self {
        let carried = carried.map(|it| vec![it.at, it.rating, it.deviation, it.best_beaten]);
        carried.into_iter().chain(results.iter().map(|result| result.0.into())).collect()
    }
}

impl TryFrom<Vec<Vec<u32>>> for Rating {
    type Error = &'static str;

    fn try_from(entries: Vec<Vec<u32>>) -> Result<Self, Self::Error> {
        let mut read = Self::default();
        for entry in entries {
            match entry[..] {
                [at, against, points] => read.results.push(Rated([at, against, points])),
                [at, rating, deviation, best_beaten] if read.is_empty() => {
                    read.carried = Some(Reached { at, rating, deviation, best_beaten });
                }
                _ => return Err("not a result"),
            }
        }
        if read.carried.is_none_or(Reached::is_possible) { Ok(read) } else { Err("an impossible rating") }
    }
}

impl Rating {
    pub fn add(&mut self, at: u32, against: u16, verdict: Verdict) {
        self.results.push(Rated([at, against.into(), (verdict as i8 + 1) as u32]));
        self.carry_the_earliest();
    }

    fn carry_the_earliest(&mut self) {
        for result in self.results.drain(..self.results.len().saturating_sub(MOST_RESULTS)) {
            self.carried = Some(self.carried.unwrap_or(Reached::START).after(&result));
        }
    }

    /// How many results it keeps.
    pub fn len(&self) -> usize {
        self.results.len()
    }

    pub fn is_empty(&self) -> bool {
        self.results.is_empty() && self.carried.is_none()
    }

    /// When the first and the last of them came.
    pub fn span(&self) -> Option<[u32; 2]> {
        Some([self.results.first()?.at(), self.results.last()?.at()])
    }

    /// Its value before them, and after each.
    pub fn course(&self) -> Vec<u32> {
        let mut reached = self.carried.unwrap_or(Reached::START);
        let mut course = vec![reached.rating];
        for result in &self.results {
            reached = reached.after(result);
            course.push(reached.rating);
        }
        course
    }

    pub fn value(&self) -> u32 {
        self.course().pop().unwrap_or_default()
    }

    /// Its value before and after the last result, if that came `at` this time.
    pub fn change(&self, at: u32) -> Option<[u32; 2]> {
        self.results.last().filter(|last| last.at() == at)?;
        self.course().last_chunk().copied()
    }

    /// The level against which the player should win about half of their rounds.
    pub fn matching(&self, ladder: Ladder) -> Opponent {
        let nudge = |result: &Rated| if result.outcome() == Outcomes::WIN { NUDGE } else { -NUDGE };
        ladder.nearest(
            self.value() as i32 - KINDNESS
                + self.results.iter().rev().take(NUDGING_RESULTS).map(nudge).sum::<i32>(),
        )
    }

    /// It goes on from whichever has carried more lately. The other's results from before that may be in it already.
    pub fn merged(&self, other: &Self) -> Self {
        let carried_until = |rating: &Self| rating.carried.map(|carried| carried.at);
        let (base, other) =
            if carried_until(other) > carried_until(self) { (other, self) } else { (self, other) };
        let mut merged = base.clone();
        for result in other.without(base).results {
            if Some(result.at()) > carried_until(base) {
                let earlier = merged.results.iter().take_while(|earlier| earlier.at() <= result.at()).count();
                merged.results.insert(earlier, result);
            }
        }
        merged.carry_the_earliest();
        merged
    }

    /// Two results that are alike and came in the same second are still two.
    pub fn without(&self, other: &Self) -> Self {
        let (mut results, mut unmatched) = (self.results.clone(), other.results.clone());
        results.retain(|result| {
            unmatched.iter().position(|twin| twin == result).map(|twin| unmatched.remove(twin)).is_none()
        });
        Self { carried: self.carried.filter(|_| self.carried != other.carried), results }
    }
}
