//! A game's endless puzzles: a try at one, which to serve next, and the rating that they earn.

use engine::{Verdict, forced::Puzzle, rating::Rating, stock::Stock};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{
    attempt::{Attempt, Help},
    forced::Forced,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stocked {
    /// 0 until one has been loaded.
    pub number: u16,
    pub puzzle: Puzzle,
    /// Once its first try has been rated: whether this is that try, and the rating before and after it.
    pub rated: Option<(bool, [u32; 2])>,
    /// Whether there has been a wrong move or help since it was opened.
    pub has_slipped: bool,
}

impl Stocked {
    pub fn new(number: u16, puzzle: Puzzle) -> Self {
        Self { number, puzzle, rated: None, has_slipped: false }
    }

    pub fn tried_again(self) -> Self {
        Self { rated: self.rated.map(|(_, change)| (false, change)), ..self }
    }
}

impl Forced for Stocked {
    fn puzzle(self) -> Puzzle {
        self.puzzle
    }
}

pub type EndlessAttempt = Attempt<Stocked>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EndlessProgress {
    /// The numbers of those that the player has solved, missed, had help with or passed over; the latest last.
    met: Vec<u16>,
    pub rating: Rating,
    /// Those whose latest visit had a wrong move or help; the latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    missed: Vec<u16>,
}

impl EndlessProgress {
    pub fn has_met(&self, number: u16) -> bool {
        self.met.contains(&number)
    }

    pub fn count(&self) -> usize {
        self.met.len()
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Only the first meeting is rated, and only if it has a `verdict`.
    pub fn meet(&mut self, stock: Stock, number: u16, verdict: Option<Verdict>, at: u32) {
        if let Some(verdict) = verdict.filter(|_| !self.has_met(number)) {
            self.rating.add(at, stock.rating(number), verdict);
        }
        self.met.retain(|&other| other != number);
        self.met.push(number);
    }

    pub fn set_missed(&mut self, number: u16, is_missed: bool) {
        self.missed.retain(|&other| other != number);
        self.missed.extend(is_missed.then_some(number));
    }

    /// The missed one after `held`, going round.
    pub fn next_missed(&self, stock: Stock, held: u16) -> Option<u16> {
        let after = self.missed.iter().position(|&number| number == held).map_or(0, |index| index + 1);
        self.missed[after..]
            .iter()
            .chain(&self.missed)
            .copied()
            .find(|number| (1..=stock.count()).contains(number))
    }

    /// One of the new ones that are nearest to the player's rating, by `luck`. Once none is new, the one met longest ago.
    pub fn next(&self, stock: Stock, luck: u32) -> u16 {
        let (numbers, rating) = (1..=stock.count(), self.rating.value());
        let gap = |number: u16| rating.abs_diff(stock.rating(number).into());
        let mut new: Vec<_> = numbers.clone().filter(|&number| !self.has_met(number)).collect();
        let nearest = new.iter().copied().map(gap).min();
        new.retain(|&number| Some(gap(number)) == nearest);
        let earliest = || self.met.iter().find(|number| numbers.contains(number));
        new.get(luck as usize % new.len().max(1)).or_else(earliest).copied().unwrap_or(1)
    }

    pub fn merged(&self, other: &Self) -> Self {
        Self {
            met: [other.without(self).met, self.met.clone()].concat(),
            rating: self.rating.merged(&other.rating),
            missed: [other.without(self).missed, self.missed.clone()].concat(),
        }
    }

    pub fn without(&self, other: &Self) -> Self {
        let unmet =
            |numbers: &[u16]| numbers.iter().copied().filter(|&number| !other.has_met(number)).collect();
        Self {
            met: unmet(&self.met),
            rating: self.rating.without(&other.rating),
            missed: unmet(&self.missed),
        }
    }
}

/// A try in storage. It has its puzzle, so that a reload waits for no pack.
#[derive(Serialize, Deserialize)]
struct StoredAttempt {
    number: u16,
    puzzle: String,
    moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<Help>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rated: Option<(bool, [u32; 2])>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    slipped: bool,
}

impl Serialize for EndlessAttempt {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let Stocked { number, puzzle, rated, has_slipped: slipped } = self.problem;
        StoredAttempt {
            number,
            puzzle: puzzle.line(),
            moves: self.written_moves(),
            help: self.help,
            rated,
            slipped,
        }
        .serialize(json)
    }
}

impl<'a> Deserialize<'a> for EndlessAttempt {
    fn deserialize<D: Deserializer<'a>>(json: D) -> Result<Self, D::Error> {
        let StoredAttempt { number, puzzle, moves, help, rated, slipped } = StoredAttempt::deserialize(json)?;
        // On any other board, judging a move could take minutes.
        let is_stocked =
            |puzzle: &Puzzle| Stock::all().any(|stock| stock.game.setup() == puzzle.start.position().setup());
        let attempt = Puzzle::read(&puzzle).filter(is_stocked).and_then(|puzzle| {
            Self::from_storage(Stocked { number, puzzle, rated, has_slipped: slipped }, &moves, help)
        });
        attempt.ok_or_else(|| Error::custom("an impossible attempt"))
    }
}
