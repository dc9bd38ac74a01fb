//! The tally of all rounds, and the player's record against the computer.

use rules::{Mark, Outcome};
use serde::{Deserialize, Serialize};

use super::players::{Mode, Players};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub x: u32,
    pub o: u32,
    pub draws: u32,
    pub record: Career,
    /// The id of the last round counted, as two tabs that share a round may both see it end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counted: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Career {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    pub streak: u32,
    pub best_streak: u32,
}

/// Where a round counts: in the tally and on the cards, and against the computer also in the record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    #[default]
    Ranked,
    /// It arrived in a URL with more than one move: not in the record.
    Linked,
    /// The player took a hint or an undo: not in the record.
    Helped,
    /// It was lost, counted, and then undone: nowhere.
    Retry,
}

/// All that the score needs to know of a round that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundResult {
    pub outcome: Outcome,
    pub players: Players,
    pub standing: Standing,
    pub id: Option<u32>,
}

impl RoundResult {
    /// Between two players, help makes no difference.
    pub fn is_on_record(self) -> bool {
        self.standing == Standing::Ranked || self.players.computer().is_none()
    }
}

impl Score {
    /// X's wins, the draws, and O's wins.
    pub fn tally(&self) -> [u32; 3] {
        [self.x, self.draws, self.o]
    }

    pub fn count(&mut self, RoundResult { outcome, players, standing, id }: RoundResult) {
        if standing == Standing::Retry || (id.is_some() && id == self.counted) {
            return;
        }
        self.counted = id;
        increment(match outcome {
            Outcome::Win(Mark::X) => &mut self.x,
            Outcome::Win(Mark::O) => &mut self.o,
            Outcome::Draw => &mut self.draws,
        });
        if players.mode == Mode::Computer && standing == Standing::Ranked {
            self.record.add(outcome, players.you);
        }
    }
}

impl Career {
    pub fn counts(&self) -> [u32; 3] {
        [self.wins, self.draws, self.losses]
    }

    fn add(&mut self, outcome: Outcome, you: Mark) {
        let won = outcome == Outcome::Win(you);
        increment(match outcome {
            _ if won => &mut self.wins,
            Outcome::Win(_) => &mut self.losses,
            Outcome::Draw => &mut self.draws,
        });
        self.streak = if won { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }
}

// Saved counts come from outside and may already be at the limit.
pub fn increment(count: &mut u32) {
    *count = count.saturating_add(1);
}
