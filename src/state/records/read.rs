//! Finds the form of a record, and reads it.

use rules::{Big, Gomoku, Round, Rules, Variant};

use super::{
    links, list, psq,
    record::{BadRecord, Reading},
    sgf, yixin,
};
use crate::state::links::{fields::written_moves, pasted::plain, query::Query};

pub const LARGEST_BYTES: usize = 100_000;
const IN_GOMOKU: &str = "gomoku";

/// Each way to read `text`: one, or two to choose between. `game` is the page's, and `chosen` its board, if one was chosen.
pub fn read(text: &str, game: Variant, chosen: Option<Variant>) -> Result<Vec<Reading>, BadRecord> {
    if text.len() > LARGEST_BYTES {
        return Err(BadRecord::TooLarge);
    }
    let mut readings = read_on(text, game, chosen)?;
    // Most games of that size from elsewhere are Gomoku's.
    let gomoku = Variant::from(Gomoku::default());
    if let [own] = &mut readings[..]
        && own.round.position().id() != gomoku.id()
        && let Ok([other]) = read_on(text, gomoku, None).as_deref()
        && other.round.position().id() == gomoku.id()
        && own.round.position().big_board().map(Big::shape) == gomoku.big_board().map(Big::shape)
    {
        own.extras.push((IN_GOMOKU, written_moves(other.round)));
    }
    Ok(readings)
}

/// The round that the `query` of a reading offers, if it has been read on another board.
pub fn offered_in_gomoku(query: Query<'_>) -> Option<Round<Variant>> {
    query.round(Gomoku::default().into(), IN_GOMOKU).ok().filter(|round| !round.is_empty())
}

fn read_on(text: &str, game: Variant, chosen: Option<Variant>) -> Result<Vec<Reading>, BadRecord> {
    // Only SGF cares about letter case. Its comments may hold a link, and so may a list's tags.
    let plain = plain(text);
    let whole =
        sgf::read(text, game).or_else(|| psq::read(&plain, game)).or_else(|| yixin::read(&plain, game));
    let (tags, rest) = list::without_tags(&plain);
    match whole.or_else(|| links::read(&rest, game)) {
        Some(record) => Ok(vec![record?.judge()?]),
        None => list::read(links::moves_in(&rest), &tags, game, chosen),
    }
}
