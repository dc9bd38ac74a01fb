//! The links that lead to a room or a tournament, or to the making of one.

use std::ops::RangeInclusive;

use protocol::{CLOCKS, Code, TournamentCode, tournament::MINUTES};
use rules::{Classic, Rules, Variant};

use super::{
    fields::{Field, terms_fields, to_query},
    pasted,
    query::{BadLink, Query},
    routes::Routes,
};
use crate::state::conventions::Conventions;

/// With whatever words were sent after it.
const LONGEST_CODE: usize = 500;
/// The hexadecimal digits of a key for another device.
const KEY_LENGTH: usize = 32;

/// What a link has in place of a room's code.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistyped;

/// Where a review leads back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayBack {
    Room(Code),
    Tournament(TournamentCode),
}

impl WayBack {
    pub fn of(query: Query<'_>) -> Option<Self> {
        let room = room(query).and_then(Result::ok).map(Self::Room);
        room.or(tournament(query).and_then(Result::ok).map(Self::Tournament))
    }

    pub fn field(self) -> Field {
        match self {
            Self::Room(code) => ("room", code.to_string()),
            Self::Tournament(code) => ("code", code.to_string()),
        }
    }

    pub fn href(self, routes: &Routes) -> String {
        match self {
            Self::Room(code) => routes.room(&code.to_string()),
            Self::Tournament(code) => routes.tournament(&code.to_string()),
        }
    }
}

/// `None` if the query names no room.
pub fn room(query: Query<'_>) -> Option<Result<Code, Mistyped>> {
    let code = || Code::parse(&query.value("room", LONGEST_CODE).ok()?);
    query.has("room").then(|| code().ok_or(Mistyped))
}

/// `None` if the query names no tournament.
pub fn tournament(query: Query<'_>) -> Option<Result<TournamentCode, Mistyped>> {
    let code = || TournamentCode::parse(&query.value("code", LONGEST_CODE).ok()?);
    query.has("code").then(|| code().ok_or(Mistyped))
}

/// What stands for a tournament's code, for its owner to correct.
pub fn typed_code(query: Query<'_>) -> String {
    query.value("code", LONGEST_CODE).unwrap_or_default()
}

/// Where a person means to go by the code of a room or a tournament, or by its link from any host.
pub fn typed_link(text: &str, routes: &Routes) -> Option<String> {
    let text = pasted::plain(text);
    let (room, tournament) = match text.split_once('?') {
        Some((_, query)) => {
            (room(Query(query)).and_then(Result::ok), tournament(Query(query)).and_then(Result::ok))
        }
        None => (Code::parse(&text), TournamentCode::parse(&text)),
    };
    let href = room
        .map(|code| routes.room(&code.to_string()))
        .or(tournament.map(|code| routes.tournament(&code.to_string())))?;
    Some(href + &key(&text).map(|key| ["#key=", &key].concat()).unwrap_or_default())
}

/// The key for another device, which stands after the `#` so that it reaches no server's log.
pub fn key(address: &str) -> Option<String> {
    let key = Query(address.split_once('#')?.1).value("key", LONGEST_CODE).ok()?;
    Some(key.chars().take(KEY_LENGTH).collect()).filter(|_| !key.is_empty())
}

/// The seconds a move that are chosen ahead.
pub fn clock(query: Query<'_>) -> Result<Option<u32>, BadLink> {
    number(query, "clock", CLOCKS)
}

/// Likewise, a tournament's length.
pub fn minutes(query: Query<'_>) -> Result<Option<u32>, BadLink> {
    number(query, "minutes", MINUTES)
}

fn number(query: Query<'_>, key: &'static str, allowed: RangeInclusive<u32>) -> Result<Option<u32>, BadLink> {
    Ok(query.number(key, *allowed.start() as usize..=*allowed.end() as usize)?.map(|number| number as u32))
}

/// The game that is chosen ahead.
pub fn game(query: Query<'_>) -> Result<Variant, BadLink> {
    let index = query.one_of("game", Variant::all().map(Rules::id).collect())?;
    query.on_its_terms(index.and_then(|index| Variant::all().nth(index)).unwrap_or(Classic::default().into()))
}

/// The query that chooses `game` ahead.
pub fn game_query(game: impl Conventions) -> String {
    to_query(&[vec![("game", game.id().into())], terms_fields(game)].concat())
}
