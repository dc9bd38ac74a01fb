//! A match between two players on one device: the first to so many wins, from 0–0. All tabs share it, and its round.

use rules::{Mark, Outcome, Round};
use serde::{Deserialize, Serialize};

use super::{
    score::{Standing, increment},
    table::{Action, Table},
};
use crate::state::{conventions::Conventions, saved::stored_round::Written};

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
    /// The ids of X's animal and O's. Either may be empty.
    #[serde(default, skip_serializing_if = "are_empty")]
    pub faces: [String; 2],
    /// The id of the last round counted, as two tabs may both see it end.
    #[serde(skip_serializing_if = "Option::is_none")]
    counted: Option<u32>,
    /// Random. One from version 1 has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<u32>,
    /// The round under way, or else the next one, which says who opens.
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<Written>,
    #[serde(skip_serializing_if = "Option::is_none")]
    round_id: Option<u32>,
}

fn are_empty(faces: &[String; 2]) -> bool {
    faces.iter().all(String::is_empty)
}

/// The round of `table` if that goes on, or else the one after it.
fn round_to_play<G: Conventions>(table: &Table<G>) -> Round<G> {
    if table.is_over() { Round::of(table.position(), !table.round().opener()) } else { table.round() }
}

fn may_count<G: Conventions>(table: &Table<G>) -> bool {
    !matches!(table.standing(), Standing::Linked | Standing::Retry)
}

impl Match {
    pub fn new(target: u32, names: [String; 2]) -> Self {
        let [x_name, o_name] = names.map(|name| name.trim().chars().take(LONGEST_NAME).collect());
        Self { target, x_name, o_name, ..Self::default() }
    }

    pub fn with_faces(self, faces: [String; 2]) -> Self {
        Self { faces, ..self }
    }

    pub fn is_on(&self) -> bool {
        self.target > 0
    }

    pub fn is_undecided(&self) -> bool {
        self.is_on() && self.winner().is_none()
    }

    pub fn rounds_won(&self) -> u64 {
        u64::from(self.x_wins) + u64::from(self.o_wins)
    }

    /// Goes on under the names of `new`, and its target unless someone has that many wins already.
    pub fn amend(&mut self, new: &Self) {
        (self.x_name, self.o_name, self.faces) = (new.x_name.clone(), new.o_name.clone(), new.faces.clone());
        if new.target > self.wins(self.leader()) {
            self.target = new.target;
        }
    }

    pub fn wins(&self, mark: Mark) -> u32 {
        if mark == Mark::X { self.x_wins } else { self.o_wins }
    }

    /// Without a name, the mark's letter.
    pub fn name(&self, mark: Mark) -> &str {
        let name = if mark == Mark::X { &self.x_name } else { &self.o_name };
        if name.is_empty() { mark.letter() } else { name }
    }

    /// X, where they are level.
    pub fn leader(&self) -> Mark {
        if self.o_wins > self.x_wins { Mark::O } else { Mark::X }
    }

    pub fn winner(&self) -> Option<Mark> {
        Some(self.leader()).filter(|&leader| self.is_on() && self.wins(leader) >= self.target)
    }

    /// Whether `table` shows it. A round that was begun outside it stays outside, but version 1 could not tell.
    pub fn is_at<G: Conventions>(&self, table: &Table<G>) -> bool {
        let has_joined = may_count(table) && (table.round().is_empty() || table.contest().is_some());
        self.is_on() && table.players().computer().is_none() && (has_joined || self.id.is_none())
    }

    /// Whether the round of `table` is one of its own.
    pub fn has<G: Conventions>(&self, table: &Table<G>) -> bool {
        self.is_at(table) && may_count(table)
    }

    /// Whether it has been won, and `table` has moved on from that round: to the rematch.
    pub fn is_behind<G: Conventions>(&self, table: &Table<G>) -> bool {
        self.winner().is_some() && !(table.is_over() && table.id() == self.counted)
    }

    /// Takes in a change to a table that it `has`. A rematch gets the id `luck`.
    pub fn follow<G: Conventions>(&mut self, table: &Table<G>, luck: u32) {
        if self.is_behind(table) {
            self.rematch(luck);
        }
        if let Some(outcome) = table.round().outcome().filter(|_| table.id() != self.counted) {
            self.counted = table.id();
            if let Outcome::Win(winner) = outcome {
                increment(if winner == Mark::X { &mut self.x_wins } else { &mut self.o_wins });
            }
        }
        self.round = Some(Written::of(round_to_play(table)));
        self.round_id = table.id().filter(|_| !table.is_over());
    }

    /// What would bring a table that it `has` up to date. The one that ended the last round keeps its result.
    pub fn catching_up<G: Conventions>(&self, table: &Table<G>) -> Option<Action<G>> {
        let round = self.round.as_ref()?.round::<G>().filter(|round| round.outcome().is_none())?;
        let is_up_to_date = round == round_to_play(table) && (!table.is_over() || table.id() == self.counted);
        let is_its_board = round.position().id() == table.position().id()
            && round.position().terms() == table.position().terms();
        (is_its_board && !is_up_to_date).then_some(Action::Resume(round, self.round_id))
    }

    pub fn rematch(&mut self, id: u32) {
        (self.x_wins, self.o_wins, self.id) = (0, 0, Some(id));
    }
}
