//! A round in storage, where it passes the same check as one in a link. For `#[serde(with)]`.

use rules::{Mark, Round};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::state::{
    conventions::Conventions,
    links::{fields::written_moves, query::play_moves},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Written {
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    #[serde(rename = "first")]
    opener: Mark,
    moves: String,
}

impl Written {
    pub fn of<G: Conventions>(round: Round<G>) -> Self {
        Self { game: round.position().stored_name(), opener: round.opener(), moves: written_moves(round) }
    }

    /// `None` unless it is a possible one.
    pub fn round<G: Conventions>(&self) -> Option<Round<G>> {
        play_moves(Round::of(G::from_stored_name(self.game.as_deref())?, self.opener), &self.moves).ok()
    }
}

pub fn serialize<G: Conventions, S: Serializer>(round: &Round<G>, json: S) -> Result<S::Ok, S::Error> {
    Written::of(*round).serialize(json)
}

pub fn deserialize<'a, G: Conventions, D: Deserializer<'a>>(json: D) -> Result<Round<G>, D::Error> {
    Written::deserialize(json)?.round().ok_or_else(|| Error::custom("an impossible round"))
}
