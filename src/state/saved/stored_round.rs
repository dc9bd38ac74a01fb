//! A round in storage, where it passes the same check as one in a link. For `#[serde(with)]`.

use rules::{Mark, Round};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::state::{
    conventions::Conventions,
    links::{fields::written_moves, query::play_moves},
};

#[derive(Serialize, Deserialize)]
struct Written {
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<String>,
    #[serde(rename = "first")]
    opener: Mark,
    moves: String,
}

pub fn serialize<G: Conventions, S: Serializer>(round: &Round<G>, json: S) -> Result<S::Ok, S::Error> {
    Written { game: round.position().stored_name(), opener: round.opener(), moves: written_moves(*round) }
        .serialize(json)
}

pub fn deserialize<'a, G: Conventions, D: Deserializer<'a>>(json: D) -> Result<Round<G>, D::Error> {
    let Written { game, opener, moves } = Written::deserialize(json)?;
    let round = G::from_stored_name(game.as_deref())
        .and_then(|game| play_moves(Round::of(game, opener), &moves).ok());
    round.ok_or_else(|| Error::custom("an impossible round"))
}
