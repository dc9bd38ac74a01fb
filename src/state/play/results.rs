//! How one game has gone against each rival: the totals, and the current runs.

use engine::{Opponent, Verdict};
use rules::{Mark, Outcome};
use serde::{Deserialize, Serialize};

use super::score::increment;

/// After this many in a row, another opponent is offered.
const TELLING_WINS: u32 = 3;
const TELLING_LOSSES: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    against: Vec<Against>,
    /// The id of the last round counted, as two tabs may both see it end.
    #[serde(skip_serializing_if = "Option::is_none")]
    counted: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Against {
    /// As `vs` spells it. Two players' results are X's.
    pub rival: String,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Rounds since the last loss.
    pub unbeaten: u32,
    pub best_unbeaten: u32,
    wins_in_a_row: u32,
    losses_in_a_row: u32,
    offered_harder: bool,
    /// Only an earlier release acts on it, and needs it to be there.
    offered_easier: bool,
}

/// Another opponent, after a run against this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub opponent: Opponent,
    pub is_harder: bool,
}

/// What `outcome` is to the people here. `rival` is the side that none of them plays, if any.
pub fn verdict(outcome: Outcome, rival: Option<Mark>) -> Verdict {
    match outcome {
        Outcome::Draw => Verdict::Draw,
        Outcome::Win(winner) if rival == Some(winner) => Verdict::Loss,
        Outcome::Win(_) => Verdict::Win,
    }
}

impl Against {
    pub fn counts(&self) -> [u32; 3] {
        [self.wins, self.draws, self.losses]
    }
}

impl Results {
    pub fn against(&self, rival: &str) -> Against {
        let found = self.against.iter().find(|against| against.rival == rival);
        found.cloned().unwrap_or_else(|| Against { rival: rival.into(), ..Against::default() })
    }

    /// A round that is off the record still shows that a rival is too hard.
    pub fn count(&mut self, rival: &str, verdict: Verdict, is_on_record: bool, id: Option<u32>) {
        if id.is_some() && id == self.counted {
            return;
        }
        self.counted = id;
        let mut against = self.against(rival);
        let extend = |run: &mut u32, goes_on: bool| *run = if goes_on { run.saturating_add(1) } else { 0 };
        extend(&mut against.wins_in_a_row, verdict == Verdict::Win && is_on_record);
        extend(&mut against.losses_in_a_row, verdict == Verdict::Loss);
        if is_on_record {
            increment(match verdict {
                Verdict::Win => &mut against.wins,
                Verdict::Draw => &mut against.draws,
                Verdict::Loss => &mut against.losses,
            });
            extend(&mut against.unbeaten, verdict != Verdict::Loss);
            against.best_unbeaten = against.best_unbeaten.max(against.unbeaten);
        }
        self.replace(against);
    }

    /// What the run against `opponent` calls for: an easier one at every loss, but the next on the `ladder` only once.
    pub fn due_offer(&self, opponent: Opponent, ladder: &[Opponent]) -> Option<Offer> {
        let against = self.against(opponent.id());
        if against.losses_in_a_row >= TELLING_LOSSES {
            return Some(Offer { opponent: opponent.easier(ladder)?, is_harder: false });
        }
        let next = *ladder.iter().skip_while(|&&other| other != opponent).nth(1)?;
        (against.wins_in_a_row >= TELLING_WINS && !against.offered_harder)
            .then_some(Offer { opponent: next, is_harder: true })
    }

    pub fn note_offer(&mut self, after: Opponent, offer: Offer) {
        let mut against = self.against(after.id());
        *(if offer.is_harder { &mut against.offered_harder } else { &mut against.offered_easier }) = true;
        self.replace(against);
    }

    /// Takes over the results of `other` against the rivals that are `meant`, in place of its own.
    pub fn take(&mut self, other: &Self, meant: impl Fn(&str) -> bool) {
        let rows = |results: &Self| -> Vec<_> {
            results.against.iter().filter(|against| meant(&against.rival)).cloned().collect()
        };
        if rows(self) != rows(other) {
            self.against.retain(|against| !meant(&against.rival));
            self.against.extend(rows(other));
            self.counted = self.counted.or(other.counted);
        }
    }

    fn replace(&mut self, against: Against) {
        self.against.retain(|other| other.rival != against.rival);
        self.against.push(against);
    }
}
