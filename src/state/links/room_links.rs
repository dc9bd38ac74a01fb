//! The links that lead to `/online`: to a room, or to the making of one.

use protocol::Code;
use rules::{Classic, Rules, Variant};

use super::{
    fields::{shape_fields, to_query},
    query::{BadLink, Query},
};
use crate::state::conventions::Conventions;

const LONGEST_CODE: usize = 64;

/// What a link has in place of a room's code.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistyped;

/// `None` if the query names no room.
pub fn room(query: Query<'_>) -> Option<Result<Code, Mistyped>> {
    let code = || Code::parse(&query.value("room", LONGEST_CODE).ok()?);
    query.has("room").then(|| code().ok_or(Mistyped))
}

/// The game that is chosen ahead.
pub fn game(query: Query<'_>) -> Result<Variant, BadLink> {
    let index = query.one_of("game", Variant::all().map(Rules::id).collect())?;
    query.shaped(index.and_then(|index| Variant::all().nth(index)).unwrap_or(Classic::default().into()))
}

/// The query that chooses `game` ahead.
pub fn game_query(game: impl Conventions) -> String {
    to_query(&[vec![("game", game.id().into())], shape_fields(game)].concat())
}
