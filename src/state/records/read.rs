//! Finds the form of a record, and reads it.

use rules::Variant;

use super::{
    links, list, psq,
    record::{BadRecord, Reading},
    sgf, yixin,
};
use crate::state::links::pasted::plain;

pub const LARGEST_BYTES: usize = 100_000;

/// Each way to read `text`: one, or two to choose between. `game` is the page's, and `chosen` its board, if one was chosen.
pub fn read(text: &str, game: Variant, chosen: Option<Variant>) -> Result<Vec<Reading>, BadRecord> {
    if text.len() > LARGEST_BYTES {
        return Err(BadRecord::TooLarge);
    }
    // Only SGF cares about letter case. Its comments may hold a link, and so may a list's tags.
    let plain = plain(text);
    let whole = sgf::read(text).or_else(|| psq::read(&plain)).or_else(|| yixin::read(&plain));
    let (tags, rest) = list::without_tags(&plain);
    match whole.or_else(|| links::read(&rest, game)) {
        Some(record) => Ok(vec![record?.judge()?]),
        None => list::read(links::moves_in(&rest), &tags, game, chosen),
    }
}
