//! The latest finished rounds, of all games together.

use rules::{Classic, Ending, Mark, Outcome, Round, Variant};
use serde::{Deserialize, Serialize};

use crate::state::{
    conventions::Conventions,
    links::{fields::written_moves, query::play_moves},
    play::results::{Results, verdict},
};

pub const MOST_ROUNDS: usize = 200;
/// The rival in a room, beside those that `vs` can name.
pub const ONLINE_RIVAL: &str = "online";

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    pub rounds: Vec<Past>,
}

/// Its round stays as text until it is shown, so that a game's page can add to a history without the other games' rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Past {
    game: String,
    first: Mark,
    moves: String,
    pub rival: String,
    /// `None` for two players on one device.
    pub you: Option<Mark>,
    pub resigned: Option<Mark>,
    /// Whether that player in truth ran out of time.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_late: bool,
    /// Whether it is in the totals.
    pub counts: bool,
    /// When it ended, in seconds since 1970.
    pub at: u32,
    /// Of a round that two tabs may both see end.
    pub id: Option<u32>,
    /// In a match, any names that its players gave.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub x_name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub o_name: String,
}

impl Past {
    pub fn new<G: Conventions>(round: Round<G>, rival: &str, you: Option<Mark>, at: u32) -> Self {
        let game = round.position().stored_name().unwrap_or_else(|| round.position().id().into());
        let (first, moves) = (round.opener(), written_moves(round));
        Self {
            game,
            first,
            moves,
            rival: rival.into(),
            you,
            resigned: None,
            was_late: false,
            counts: true,
            at,
            id: None,
            x_name: String::new(),
            o_name: String::new(),
        }
    }

    /// `None` unless it is a possible round that has ended.
    pub fn replayed(&self) -> Option<(Round<Variant>, Outcome)> {
        let round = play_moves(Round::of(Variant::from_setup(&self.game)?, self.first), &self.moves).ok()?;
        Some((round, Ending::of(&round, self.resigned)?.outcome()))
    }

    /// For one that was played online: its game, and what it adds to that game's results.
    pub fn online_result(&self) -> Option<(Variant, impl Fn(&mut Results) + use<>)> {
        let ((round, outcome), you, id) = (self.replayed()?, self.you?, self.id);
        Some((round.position(), move |results: &mut Results| {
            results.count(ONLINE_RIVAL, verdict(outcome, Some(!you)), true, id)
        }))
    }

    /// Its round, if that is one of the classic game.
    pub fn classic(&self) -> Option<Round<Classic>> {
        let (round, _) =
            self.replayed().filter(|(round, _)| matches!(round.position(), Variant::Classic(_)))?;
        Round::new(round.opener()).replay(round.move_names())
    }

    /// Two devices may hear of a room's round at different times.
    fn is_same_round(&self, other: &Self) -> bool {
        self == other || (self.id.is_some() && (self.id, &self.moves) == (other.id, &other.moves))
    }
}

impl History {
    pub fn add(&mut self, past: &Past) {
        if past.id.is_none() || self.rounds.iter().all(|other| other.id != past.id) {
            self.rounds.insert(0, past.clone());
            self.rounds.truncate(MOST_ROUNDS);
        }
    }

    /// The latest of both.
    pub fn merged(&self, other: &Self) -> Self {
        let mut rounds = self.rounds.clone();
        for past in other.without(self).rounds {
            let later = rounds.iter().take_while(|listed| listed.at >= past.at).count();
            rounds.insert(later, past);
        }
        rounds.truncate(MOST_ROUNDS);
        Self { rounds }
    }

    /// Two rounds that are alike and ended in the same second are still two.
    pub fn without(&self, other: &Self) -> Self {
        let mut unmatched: Vec<_> = other.rounds.iter().collect();
        let mut rounds = self.rounds.clone();
        rounds.retain(|past| {
            let twin = unmatched.iter().position(|other| other.is_same_round(past));
            twin.map(|twin| unmatched.remove(twin)).is_none()
        });
        Self { rounds }
    }

    /// Without as many of its earliest rounds as would keep any of `other` out of a merge.
    pub fn with_room_for(&self, other: &Self) -> Self {
        let room = MOST_ROUNDS.saturating_sub(other.rounds.len());
        Self { rounds: self.without(other).rounds.into_iter().take(room).collect() }
    }
}
