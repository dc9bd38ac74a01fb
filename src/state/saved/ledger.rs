//! Where a game's counts came from, so that a restore can add those that are new, and none twice.
//!
//! The totals are each browser's share, the rounds that are listed one by one, and a rest.
//! Only its own browser adds to a share, so of two copies the larger is the later. Two rests
//! may be the same rounds, so only the larger counts.

use std::collections::{BTreeMap, BTreeSet};

use rules::{Mark, Rules, Variant};
use serde::{Deserialize, Serialize};

use super::counts::Counts;
use crate::state::{
    history::rounds::{History, MOST_ROUNDS, Past, Rival},
    play::{
        players::{Mode, Players},
        results::verdict,
        score::{RoundResult, Standing},
    },
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Ledger {
    /// The random id of this browser's share. A restore never takes another's, and Reset score ends it.
    #[serde(skip_serializing_if = "Option::is_none")]
    own: Option<u32>,
    shares: Vec<(u32, Counts)>,
    /// Those that two browsers may both have counted: rounds in rooms, and rounds from before there were shares.
    rounds: Vec<Listed>,
    /// No round that ended later is in the rest. `None` until the history has been searched for what is.
    #[serde(skip_serializing_if = "Option::is_none")]
    rest_until: Option<u32>,
    /// The id of the last round counted, as two tabs may both see it end.
    #[serde(skip_serializing_if = "Option::is_none")]
    counted: Option<u32>,
}

/// A round's fingerprint, when it ended, and what it counted.
type Listed = (u32, u32, Counts);

/// A game's totals, with their ledger.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Account {
    pub totals: Counts,
    pub ledger: Ledger,
}

fn sum<'a>(all: impl IntoIterator<Item = &'a Counts>) -> Counts {
    all.into_iter().fold(Counts::default(), |sum, counts| sum.plus(counts))
}

impl Ledger {
    /// Adds a round on this device to its share, which takes the id `luck` if it has none. See `Counts::of_round` for `start`.
    pub fn enter(&mut self, result: RoundResult, start: Option<u32>, luck: u32) {
        if result.id.is_some() && result.id == self.counted {
            return;
        }
        let (own, added) = (*self.own.get_or_insert(luck), Counts::of_round(result, start));
        self.counted = result.id;
        match self.shares.iter_mut().find(|(id, _)| *id == own) {
            Some((_, share)) => {
                start.inspect(|&start| share.forget_starts_before(start));
                *share = share.plus(&added);
            }
            None => self.shares.push((own, added)),
        }
    }

    pub fn lists(&self, past: &Past) -> bool {
        let fingerprint = past.fingerprint();
        self.rounds.iter().any(|&(listed, ..)| listed == fingerprint)
    }

    pub fn list(&mut self, past: &Past, counts: Counts) {
        if !self.lists(past) {
            self.rounds.push((past.fingerprint(), past.at, counts));
        }
    }

    pub fn shared(&self) -> Counts {
        sum(self.shares.iter().map(|(_, counts)| counts))
    }

    fn listed(&self) -> Counts {
        sum(self.rounds.iter().map(|(.., counts)| counts))
    }

    fn rounds_not_in(&self, other: &Self) -> Vec<Listed> {
        let others: BTreeSet<_> = other.rounds.iter().map(|&(fingerprint, ..)| fingerprint).collect();
        self.rounds.iter().filter(|(fingerprint, ..)| !others.contains(fingerprint)).cloned().collect()
    }

    /// Each of its shares, combined with `other`'s of the same id.
    fn shares_with(&self, other: &Self, combine: fn(&Counts, &Counts) -> Counts) -> Vec<(u32, Counts)> {
        let [own, others] =
            [self, other].map(|ledger| ledger.shares.iter().cloned().collect::<BTreeMap<_, _>>());
        let share = |all: &BTreeMap<u32, Counts>, id| all.get(id).cloned().unwrap_or_default();
        let ids = self.shares.iter().chain(other.shares.iter().filter(|(id, _)| !own.contains_key(id)));
        let mut shares: Vec<_> =
            ids.map(|(id, _)| (*id, combine(&share(&own, id), &share(&others, id)))).collect();
        shares.retain(|(_, counts)| !counts.is_empty());
        shares
    }
}

/// What `past` added to the totals of `game`, if it was a round of that game from before there were shares.
fn earlier_counts(past: &Past, game: Variant) -> Option<Counts> {
    let (round, outcome) = Some(past).filter(|past| !past.was_entered)?.replayed()?;
    (round.position().id() == game.id()).then_some(())?;
    let (you, standing) =
        (past.you.unwrap_or(Mark::X), if past.counts { Standing::Ranked } else { Standing::Helped });
    let players = match Rival::named(&past.rival) {
        Rival::Online => return Some(Counts::of_online_round(verdict(outcome, Some(!you))).in_version_1()),
        Rival::Computer(opponent) => Players { opponent, you, ..Players::default() },
        Rival::TwoPlayers => Players { mode: Mode::Human, ..Players::default() },
        Rival::Unknown => return None,
    };
    Some(Counts::of_round(RoundResult { outcome, players, standing, id: None }, None).in_version_1())
}

impl Account {
    fn unshared(&self) -> Counts {
        self.totals.minus(&self.ledger.shared())
    }

    fn rest(&self) -> Counts {
        self.unshared().minus(&self.ledger.listed())
    }

    /// Lists the rounds of `history` that make up the rest, once. They are the first that fit: Reset score leaves the history.
    pub fn list_earlier_rounds(&mut self, game: Variant, history: &History) {
        let mut rest = self.rest();
        if self.ledger.rest_until.is_some() || rest.is_empty() {
            return;
        }
        let mut seen = BTreeSet::new();
        for past in history.rounds.iter().take(MOST_ROUNDS) {
            let Some(counts) = earlier_counts(past, game) else { continue };
            // Two rounds that are alike and ended in the same second are still two.
            let mut fingerprint = past.fingerprint();
            while !seen.insert(fingerprint) {
                fingerprint = fingerprint.wrapping_add(1);
            }
            if rest.take_out(&counts) {
                self.ledger.rounds.push((fingerprint, past.at, counts));
            }
        }
        // Counts by rival are as old as the history, so their rounds have left it. Older ones were never in any.
        let earliest = history.rounds.iter().map(|past| past.at).min().unwrap_or(u32::MAX);
        self.ledger.rest_until = Some(if rest.rivals().next().is_some() { earliest } else { 0 });
    }

    /// What is surely none of the rounds that `other` lists, or has in its shares.
    fn rest_beside(&self, other: &Self) -> Counts {
        let (mut rest, own) = (self.rest(), &self.ledger);
        let has_lost_some = rest.has_entered();
        for (_, at, counts) in other.ledger.rounds_not_in(own) {
            if has_lost_some || Some(at) <= own.rest_until {
                rest.take_out(&counts);
            }
        }
        let unknown = other.ledger.shares_with(own, Counts::minus);
        rest.minus(&sum(unknown.iter().filter(|_| has_lost_some).map(|(_, counts)| counts)))
    }

    pub fn merged(&self, other: &Self) -> Self {
        let (own, others) = (&self.ledger, &other.ledger);
        let ledger = Ledger {
            shares: own.shares_with(others, Counts::at_least),
            rounds: [own.rounds.clone(), others.rounds_not_in(own)].concat(),
            rest_until: own.rest_until.max(others.rest_until),
            ..own.clone()
        };
        let rest = self.rest_beside(other).at_least(&other.rest_beside(self));
        Self { totals: sum([&ledger.shared(), &ledger.listed(), &rest]), ledger }
    }

    pub fn without(&self, other: &Self) -> Self {
        let (own, others) = (&self.ledger, &other.ledger);
        let (unshared, rounds) = (self.unshared().minus(&other.unshared()), own.rounds_not_in(others));
        let ledger = Ledger {
            own: own.own.filter(|_| own.own != others.own),
            shares: own.shares_with(others, Counts::minus),
            rest_until: own.rest_until.filter(|_| !(unshared.is_empty() && rounds.is_empty())),
            rounds,
            counted: own.counted.filter(|_| own.counted != others.counted),
        };
        Self { totals: ledger.shared().plus(&unshared), ledger }
    }
}
