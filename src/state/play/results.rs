//! How one game has gone against each rival: the totals, and the current runs.

use engine::Verdict;
use rules::{Mark, Outcome};
use serde::{Deserialize, Serialize};

use super::{
    players::TWO_PLAYERS,
    score::{RoundResult, increment},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    pub against: Vec<Against>,
    /// If two players have ever started again from 0–0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub afresh: Option<FreshStart>,
    /// How many rounds went into the ledger too. Where that has fewer, it has lost some.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub entered: u32,
    /// The id of the last round counted, as two tabs may both see it end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counted: Option<u32>,
}

/// The random id of two players' last start from 0–0, and their results since.
pub type FreshStart = (u32, [u32; 3]);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Against {
    /// As `vs` spells it. Two players' results are X's.
    pub rival: String,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The wins, draws and losses that are off the record, and not in those three.
    #[serde(default, skip_serializing_if = "is_none")]
    pub helped: [u32; 3],
    /// Rounds since the last loss.
    pub unbeaten: u32,
    pub best_unbeaten: u32,
    pub wins_in_a_row: u32,
    pub losses_in_a_row: u32,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub draws_in_a_row: u32,
    pub offered_harder: bool,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

fn is_none(counts: &[u32; 3]) -> bool {
    *counts == [0; 3]
}

/// What `outcome` is to the people here. `rival` is the side that none of them plays, if any.
pub fn verdict(outcome: Outcome, rival: Option<Mark>) -> Verdict {
    match outcome {
        Outcome::Draw => Verdict::Draw,
        Outcome::Win(winner) if rival == Some(winner) => Verdict::Loss,
        Outcome::Win(_) => Verdict::Win,
    }
}

/// Of `verdict` among wins, draws and losses.
pub fn column(verdict: Verdict) -> usize {
    (1 - verdict as i8) as usize
}

impl Against {
    pub fn new(rival: &str) -> Self {
        Self { rival: rival.into(), ..Self::default() }
    }

    pub fn counts(&self) -> [u32; 3] {
        [self.wins, self.draws, self.losses]
    }

    /// With those that are off the record.
    pub fn all_counts(&self) -> [u32; 3] {
        [0, 1, 2].map(|column| self.counts()[column].saturating_add(self.helped[column]))
    }
}

impl Results {
    pub fn against(&self, rival: &str) -> Against {
        self.against
            .iter()
            .find(|against| against.rival == rival)
            .cloned()
            .unwrap_or_else(|| Against::new(rival))
    }

    pub fn against_mut(&mut self, rival: &str) -> &mut Against {
        let index = self.against.iter().position(|against| against.rival == rival).unwrap_or_else(|| {
            self.against.push(Against::new(rival));
            self.against.len() - 1
        });
        &mut self.against[index]
    }

    /// X's wins, the draws and O's wins, as two players' cards show them.
    pub fn between_two(&self) -> [u32; 3] {
        self.afresh.map_or_else(|| self.against(TWO_PLAYERS).counts(), |(_, since)| since)
    }

    /// One that was played on this device.
    pub fn count_round(&mut self, result: RoundResult) {
        let verdict = verdict(result.outcome, result.players.computer().or(Some(Mark::O)));
        self.count(result.players.versus(), verdict, result.is_on_record(), result.id);
    }

    /// A round that is off the record still shows that a rival is too hard.
    pub fn count(&mut self, rival: &str, verdict: Verdict, is_on_record: bool, id: Option<u32>) {
        if id.is_some() && id == self.counted {
            return;
        }
        self.counted = id;
        increment(&mut self.entered);
        if let Some((_, since)) = self.afresh.as_mut().filter(|_| rival == TWO_PLAYERS) {
            increment(&mut since[column(verdict)]);
        }
        let against = self.against_mut(rival);
        let extend = |run: &mut u32, goes_on: bool| *run = if goes_on { run.saturating_add(1) } else { 0 };
        extend(&mut against.wins_in_a_row, verdict == Verdict::Win && is_on_record);
        extend(&mut against.losses_in_a_row, verdict == Verdict::Loss);
        extend(&mut against.draws_in_a_row, verdict == Verdict::Draw);
        if !is_on_record {
            return increment(&mut against.helped[column(verdict)]);
        }
        increment(match verdict {
            Verdict::Win => &mut against.wins,
            Verdict::Draw => &mut against.draws,
            Verdict::Loss => &mut against.losses,
        });
        extend(&mut against.unbeaten, verdict != Verdict::Loss);
        against.best_unbeaten = against.best_unbeaten.max(against.unbeaten);
    }
}
