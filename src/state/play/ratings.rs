//! The player's ratings in one game.

use engine::{Opponent, Verdict, rating::Rating};
use serde::{Deserialize, Serialize};

use crate::state::conventions::Conventions;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ratings {
    rounds: Rating,
    /// Big boards keep four in a row apart from five.
    #[serde(default, skip_serializing_if = "Rating::is_empty")]
    four: Rating,
    /// The id of the last round counted, as two tabs may both see it end.
    #[serde(skip_serializing_if = "Option::is_none")]
    counted: Option<u32>,
}

fn is_four_in_a_row(game: impl Conventions) -> bool {
    game.chosen_shape().is_some_and(|shape| shape.line() == 4)
}

impl Ratings {
    /// The one for the board of `game`.
    pub fn on(&self, game: impl Conventions) -> &Rating {
        if is_four_in_a_row(game) { &self.four } else { &self.rounds }
    }

    pub fn foremost(&self) -> Option<&Rating> {
        [&self.rounds, &self.four].into_iter().find(|rating| !rating.is_empty())
    }

    pub fn count(
        &mut self,
        game: impl Conventions,
        against: Opponent,
        verdict: Verdict,
        at: u32,
        id: Option<u32>,
    ) {
        if id.is_none() || id != self.counted {
            let rating = if is_four_in_a_row(game) { &mut self.four } else { &mut self.rounds };
            rating.add(at, game.ladder().rating(against), verdict);
            self.counted = id;
        }
    }

    /// How many rounds they rest on.
    pub fn len(&self) -> usize {
        self.rounds.len() + self.four.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn merged(&self, other: &Self) -> Self {
        Self {
            rounds: self.rounds.merged(&other.rounds),
            four: self.four.merged(&other.four),
            counted: self.counted,
        }
    }

    pub fn without(&self, other: &Self) -> Self {
        Self {
            rounds: self.rounds.without(&other.rounds),
            four: self.four.without(&other.four),
            counted: None,
        }
    }
}
