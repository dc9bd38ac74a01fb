//! Writes a round and its board as the keys and values of a query.

use rules::{Mark, Round, Shape};

use crate::state::conventions::Conventions;

/// A round's moves as in a link: `519`, or `5-1-9`.
pub fn written_moves<G: Conventions>(round: Round<G>) -> String {
    round.move_names().join(G::BETWEEN_MOVES)
}

/// A query's key and value.
pub type Field = (&'static str, String);

/// What a link needs to name the board of `game`, if that can be chosen.
pub fn shape_fields(game: impl Conventions) -> Vec<Field> {
    let fields = |shape: Shape| vec![("size", shape.size().to_string()), ("line", shape.line().to_string())];
    game.chosen_shape().map(fields).unwrap_or_default()
}

/// What a link needs to name `round`.
pub fn round_fields<G: Conventions>(round: Round<G>) -> Vec<Field> {
    let mut fields = shape_fields(round.position());
    fields.extend([("moves", written_moves(round)), ("first", round.opener().id().into())]);
    fields
}

pub fn to_query(fields: &[Field]) -> String {
    fields.iter().map(|(key, value)| [key, value.as_str()].join("=")).collect::<Vec<_>>().join("&")
}

/// What a link needs to say who lost a round off the board: by resigning, or by being late.
pub fn loser_field(loser: Option<Mark>, was_late: bool) -> Option<Field> {
    Some((if was_late { "late" } else { "resigned" }, loser?.id().into()))
}

/// What a link needs for this browser to find a match's names in its history. No name is ever in a link.
pub fn match_field(id: Option<u32>) -> Option<Field> {
    Some(("match", id?.to_string()))
}
