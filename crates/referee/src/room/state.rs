//! What a room holds.

use protocol::{Code, Ending, Kind, LIFETIME_DAYS, Person, Proposal, Reacted, Tally, TournamentCode};
use rules::{Mark, Outcome, Round, Variant};
use serde::{Deserialize, Serialize};

use crate::{
    refusal::Refused,
    secret::{Offer, SecretHash},
    time::{DAY, Millis},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub code: Code,
    /// One more with each change.
    pub version: u32,
    pub changed: Millis,
    pub kind: Kind,
    pub tournament: Option<TournamentCode>,
    /// Counts from 1.
    pub round_number: u32,
    pub round: Round<Variant>,
    /// Also whoever has run out of time.
    pub resigned: Option<Mark>,
    /// Unless the board or a resignation explains it.
    pub cut_short: Option<Ending>,
    pub wants_again: Option<Mark>,
    pub maker: Side,
    pub guest: Option<Side>,
    /// X, unless the room was carried over by O.
    pub makers_mark: Mark,
    pub tally: Tally,
    /// The seconds for each move.
    pub clock: Option<u32>,
    /// Of this move, if it is timed.
    pub deadline: Option<Millis>,
    /// What is left of this move, in place of a deadline while its tournament is paused.
    pub stopped: Option<Millis>,
}

/// Whoever plays one mark.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Side {
    /// It has a column of its own.
    #[serde(skip)]
    pub seat: SecretHash,
    /// `None` in a room from before there were names.
    pub person: Option<Person>,
    /// Those that took this side up later, the earliest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub devices: Vec<SecretHash>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offer: Option<Offer>,
    /// The last guest whose place it freed, or the last devices that it sent away. A page that holds a secret would join again by itself.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub turned_away: Vec<SecretHash>,
    /// Whether it has carried the game into a new room, and has not played here since.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_moved_on: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proposal: Option<Proposal>,
    /// Its latest, and when that was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reaction: Option<(Reacted, Millis)>,
}

/// The room after a request, or `None` if it is already as asked.
pub type Change = Result<Option<Room>, Refused>;

pub fn opener(round_number: u32) -> Mark {
    if round_number % 2 == 1 { Mark::X } else { Mark::O }
}

impl Side {
    pub fn new(seat: SecretHash, person: Person) -> Self {
        Self { seat, person: Some(person), ..Self::default() }
    }

    pub fn person(&self) -> Person {
        self.person.clone().unwrap_or_else(|| Person::generated(self.seat.number()))
    }

    /// The earliest first.
    pub fn hashes(&self) -> impl Iterator<Item = &SecretHash> {
        [&self.seat].into_iter().chain(&self.devices)
    }
}

impl Room {
    /// One for a link.
    pub fn new(code: Code, game: Variant, maker: Side, clock: Option<u32>, now: Millis) -> Self {
        Self {
            code,
            version: 1,
            changed: now,
            kind: Kind::Link,
            tournament: None,
            round_number: 1,
            round: Round::of(game, opener(1)),
            resigned: None,
            cut_short: None,
            wants_again: None,
            maker,
            guest: None,
            makers_mark: Mark::X,
            tally: Tally::default(),
            clock,
            deadline: None,
            stopped: None,
        }
    }

    /// How long a room lasts after its last change.
    pub fn lifetime(kind: Kind) -> Millis {
        if kind == Kind::Strangers { DAY } else { Millis::from(LIFETIME_DAYS) * DAY }
    }

    pub fn side(&self, mark: Mark) -> Option<&Side> {
        if mark == self.makers_mark { Some(&self.maker) } else { self.guest.as_ref() }
    }

    pub(super) fn side_mut(&mut self, mark: Mark) -> Option<&mut Side> {
        if mark == self.makers_mark { Some(&mut self.maker) } else { self.guest.as_mut() }
    }

    pub fn sides(&self) -> impl Iterator<Item = &Side> {
        [&self.maker].into_iter().chain(&self.guest)
    }

    pub fn seat_of(&self, hash: &SecretHash) -> Option<Mark> {
        Mark::BOTH
            .into_iter()
            .find(|&mark| self.side(mark).is_some_and(|side| side.hashes().any(|own| own == hash)))
    }

    /// `None` while the round goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.cut_short
            .or(self.resigned.map(|_| Ending::Resignation))
            .or(self.round.outcome().map(|_| Ending::Board))
    }

    /// A round that was called off has none.
    pub fn outcome(&self) -> Option<Outcome> {
        rules::Finish::of(&self.round, self.resigned)
            .map(rules::Finish::outcome)
            .or(self.cut_short.is_some_and(Ending::is_a_draw_off_the_board).then_some(Outcome::Draw))
    }

    pub(super) fn next(&self, now: Millis) -> Self {
        Self { version: self.version.saturating_add(1), changed: now, ..self.clone() }
    }
}
