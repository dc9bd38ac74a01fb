//! Every count in a game's score and results as one table, so that they can be added and compared alike.

use engine::Verdict;
use serde::{Deserialize, Serialize};

use crate::state::{
    history::rounds::ONLINE_RIVAL,
    play::{
        results::{Results, column},
        score::{RoundResult, Score},
    },
};

const TALLY: &str = "tally";
const RECORD: &str = "record";
const ENTERED: &str = "entered";
/// Before the id of two players' start from 0–0.
const SINCE: &str = "since ";
/// Before a rival's name. Any other row is a rival's name alone.
const HELPED: &str = "helped ";

/// Rows by name, with none that is all zeros.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts(Vec<(String, [u32; 3])>);

fn since(start: u32) -> String {
    [SINCE, &start.to_string()].concat()
}

impl Counts {
    pub fn of(score: &Score, results: &Results) -> Self {
        let mut rows = vec![(TALLY.into(), score.tally()), (RECORD.into(), score.record.counts())];
        rows.push((ENTERED.into(), [results.entered, 0, 0]));
        rows.extend(results.afresh.map(|(start, counts)| (since(start), counts)));
        for against in &results.against {
            rows.push((against.rival.clone(), against.counts()));
            rows.push(([HELPED, &against.rival].concat(), against.helped));
        }
        rows.retain(|(_, counts)| *counts != [0; 3]);
        Self(rows)
    }

    /// What a round on this device adds, after two players' `start` from 0–0.
    pub fn of_round(result: RoundResult, start: Option<u32>) -> Self {
        let (mut score, mut results) = (Score::default(), Results::default());
        results.afresh = start.map(|start| (start, [0; 3]));
        score.count(result);
        results.count_round(result);
        Self::of(&score, &results)
    }

    /// What a round in a room adds.
    pub fn of_online_round(verdict: Verdict) -> Self {
        let counts = [0, 1, 2].map(|own| u32::from(own == column(verdict)));
        Self(vec![(ENTERED.into(), [1, 0, 0]), (ONLINE_RIVAL.into(), counts)])
    }

    /// As version 1 counted, which had no ledger and kept helped rounds in the tally alone.
    pub fn in_version_1(mut self) -> Self {
        self.0.retain(|(name, _)| !name.starts_with(HELPED) && name != ENTERED);
        self
    }

    /// Drops what two players' cards showed before their `start` from 0–0, so that a share doesn't grow with each.
    pub fn forget_starts_before(&mut self, start: u32) {
        self.0.retain(|(name, _)| !name.starts_with(SINCE) || *name == since(start));
    }

    /// Puts these in place of their counts, and leaves their runs.
    pub fn write(&self, score: &mut Score, results: &mut Results) {
        [score.x, score.draws, score.o] = self.row(TALLY);
        [score.record.wins, score.record.draws, score.record.losses] = self.row(RECORD);
        [results.entered, ..] = self.row(ENTERED);
        results.afresh = results.afresh.map(|(start, _)| (start, self.since(start)));
        for rival in self.rivals() {
            results.against_mut(rival);
        }
        for against in &mut results.against {
            [against.wins, against.draws, against.losses] = self.row(&against.rival);
            against.helped = self.row(&[HELPED, &against.rival].concat());
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether any of their rounds went into a ledger.
    pub fn has_entered(&self) -> bool {
        self.row(ENTERED) != [0; 3]
    }

    /// Two players' results since that `start` from 0–0.
    pub fn since(&self, start: u32) -> [u32; 3] {
        self.row(&since(start))
    }

    pub fn rivals(&self) -> impl Iterator<Item = &str> {
        let names = self.0.iter().map(|(name, _)| name.strip_prefix(HELPED).unwrap_or(name));
        names.filter(|name| ![TALLY, RECORD, ENTERED].contains(name) && !name.starts_with(SINCE))
    }

    /// How many rounds they are of.
    pub fn rounds(&self) -> u32 {
        [self.row(TALLY), self.row(ONLINE_RIVAL)].concat().into_iter().fold(0, u32::saturating_add)
    }

    pub fn plus(&self, other: &Self) -> Self {
        self.combined(other, u32::saturating_add)
    }

    /// No count goes below zero.
    pub fn minus(&self, other: &Self) -> Self {
        self.combined(other, u32::saturating_sub)
    }

    /// As `minus`, but only if all of `other` is in them. Gives whether it is.
    pub fn take_out(&mut self, other: &Self) -> bool {
        let fits = other.minus(self).is_empty();
        if fits {
            *self = self.minus(other);
        }
        fits
    }

    /// The larger of each.
    pub fn at_least(&self, other: &Self) -> Self {
        self.combined(other, u32::max)
    }

    fn row(&self, name: &str) -> [u32; 3] {
        self.0.iter().find(|(own, _)| own == name).map_or([0; 3], |&(_, counts)| counts)
    }

    fn combined(&self, other: &Self, combine: fn(u32, u32) -> u32) -> Self {
        let mut combined = Self::default();
        for (name, _) in self.0.iter().chain(&other.0) {
            let (own, others) = (self.row(name), other.row(name));
            let counts = [0, 1, 2].map(|column| combine(own[column], others[column]));
            if counts != [0; 3] && combined.row(name) == [0; 3] {
                combined.0.push((name.clone(), counts));
            }
        }
        combined
    }
}
