//! A match between two players on one device: the first to so many wins, from 0–0.

use rules::{Mark, Outcome};
use serde::{Deserialize, Serialize};

use super::score::{RoundResult, Standing, increment};

pub const TARGETS: [u32; 3] = [2, 3, 5];
/// In characters.
pub const LONGEST_NAME: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Match {
    /// 0 while there is no match.
    pub target: u32,
    x_wins: u32,
    o_wins: u32,
    pub x_name: String,
    pub o_name: String,
    /// The id of the last round counted, as two tabs may both see it end.
    #[serde(skip_serializing_if = "Option::is_none")]
    counted: Option<u32>,
}

impl Match {
    pub fn new(target: u32, names: [String; 2]) -> Self {
        let [x_name, o_name] = names.map(|name| name.trim().chars().take(LONGEST_NAME).collect());
        Self { target, x_name, o_name, ..Self::default() }
    }

    pub fn is_on(&self) -> bool {
        self.target > 0
    }

    pub fn is_undecided(&self) -> bool {
        self.is_on() && self.winner().is_none()
    }

    /// The names are worth keeping after a match too.
    pub fn has_been_set_up(&self) -> bool {
        *self != Self::default()
    }

    pub fn rounds_won(&self) -> u64 {
        u64::from(self.x_wins) + u64::from(self.o_wins)
    }

    /// Goes on under the names and the target of `new`.
    pub fn amend(&mut self, new: &Self) {
        *self = Self { x_wins: self.x_wins, o_wins: self.o_wins, counted: self.counted, ..new.clone() };
    }

    pub fn wins(&self, mark: Mark) -> u32 {
        if mark == Mark::X { self.x_wins } else { self.o_wins }
    }

    /// Without a name, the mark's letter.
    pub fn name(&self, mark: Mark) -> &str {
        let name = if mark == Mark::X { &self.x_name } else { &self.o_name };
        if name.is_empty() { mark.letter() } else { name }
    }

    pub fn winner(&self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.is_on() && self.wins(mark) >= self.target)
    }

    pub fn count(&mut self, RoundResult { outcome, players, standing, id }: RoundResult) {
        let is_theirs = players.computer().is_none() && standing != Standing::Linked;
        let is_new = id.is_none() || id != self.counted;
        if let Outcome::Win(winner) = outcome
            && is_theirs
            && is_new
            && self.winner().is_none()
        {
            self.counted = id;
            increment(if winner == Mark::X { &mut self.x_wins } else { &mut self.o_wins });
        }
    }

    pub fn rematch(&mut self) {
        (self.x_wins, self.o_wins) = (0, 0);
    }
}
