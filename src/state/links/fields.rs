//! Writes a round and its terms as the keys and values of a query.

use rules::{Mark, Opening, Outcome, Round, Terms};

use crate::state::conventions::Conventions;

/// A round's moves as in a link: `519`, or `5-1-9`.
pub fn written_moves<G: Conventions>(round: Round<G>) -> String {
    round.move_names().join(G::BETWEEN_MOVES)
}

/// A query's key and value.
pub type Field = (&'static str, String);

/// What a link needs to name the terms of `game`, if it has any.
pub fn terms_fields(game: impl Conventions) -> Vec<Field> {
    match game.terms() {
        Some(Terms::Board(shape)) => {
            vec![("size", shape.size().to_string()), ("line", shape.line().to_string())]
        }
        None | Some(Terms::Opening(Opening::Free)) => Vec::new(),
        Some(Terms::Opening(opening)) => vec![("opening", opening.id().into())],
    }
}

/// What a link needs to name `round`.
pub fn round_fields<G: Conventions>(round: Round<G>) -> Vec<Field> {
    let mut fields = terms_fields(round.position());
    fields.extend([("moves", written_moves(round)), ("first", round.opener().id().into())]);
    fields
}

pub fn to_query(fields: &[Field]) -> String {
    fields.iter().map(|(key, value)| [key, value.as_str()].join("=")).collect::<Vec<_>>().join("&")
}

/// How a round ended, where its board doesn't show that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OffBoard {
    Resigned(Mark),
    Late(Mark),
    Agreed,
}

impl OffBoard {
    pub const KEYS: [&str; 3] = ["resigned", "late", "draw"];

    pub fn of(loser: Option<Mark>, was_late: bool, was_agreed: bool) -> Option<Self> {
        loser.map(if was_late { Self::Late } else { Self::Resigned }).or(was_agreed.then_some(Self::Agreed))
    }

    pub fn outcome(self) -> Outcome {
        if let Self::Resigned(loser) | Self::Late(loser) = self {
            Outcome::Win(!loser)
        } else {
            Outcome::Draw
        }
    }

    pub fn field(self) -> Field {
        let (key, value) = match self {
            Self::Resigned(loser) => ("resigned", loser.id()),
            Self::Late(loser) => ("late", loser.id()),
            Self::Agreed => ("draw", "agreed"),
        };
        (key, value.into())
    }
}

/// What a link needs for this browser to find a match's names in its history. No name is ever in a link.
pub fn match_field(id: Option<u32>) -> Option<Field> {
    Some(("match", id?.to_string()))
}
