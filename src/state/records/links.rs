//! Links: ours from any host, uttt.ai's, and gomocalc's.

use rules::{Classic, Grid, Mark, Rules, Ultimate, Variant};

use super::record::{BadRecord, Record};
use crate::state::{
    links::{fields::OffBoard, query::Query},
    play::players::Players,
};

/// `None` unless `text` has a link with a query. One that has no path is for the page's `game`.
pub fn read(text: &str, game: Variant) -> Option<Result<Record, BadRecord>> {
    // The words before a link may have a question mark too, and so may a poor move in a list.
    let before_a_value = &text[..text.find('=')?];
    let is_a_key = |&at: &usize| {
        at + 1 < before_a_value.len() && !before_a_value[at + 1..].contains(char::is_whitespace)
    };
    let at = before_a_value.rfind('?').filter(|at| is_a_key(at) && !text.contains("#/"))?;
    let (before, query) = (&text[..at], Query(text[at + 1..].split(['\n', '\r']).next().unwrap_or_default()));
    Some(match () {
        _ if query.has("actions") => actions(&query.value("actions", usize::MAX).unwrap_or_default()),
        _ if query.has("state") => Err(BadRecord::OnlyAPosition),
        _ if query.has("puzzle") || !query.has("moves") => Err(BadRecord::NoMoves),
        _ => ours(before.split_whitespace().last().unwrap_or_default(), query, game),
    })
}

/// What follows the `#/` of gomocalc's link, which is a list, or else all of `text`.
pub fn moves_in(text: &str) -> &str {
    let list = text.split_once("#/").map(|(_, list)| list);
    list.and_then(|list| list.split(|symbol: char| !symbol.is_ascii_alphanumeric()).next()).unwrap_or(text)
}

fn ours(address: &str, query: Query<'_>, own: Variant) -> Result<Record, BadRecord> {
    let last = address.rsplit('/').find(|part| !["", "analysis", "index.html"].contains(part));
    let named = Variant::all().find(|game| Some(game.id()) == last);
    let game = named.unwrap_or(if address.contains('/') { Classic::default().into() } else { own });
    let fault = |fault| BadRecord::Fault(game.into(), fault);
    let round = query.round(game, "moves").map_err(fault)?;
    let mut record = Record::new(round.position().restarted(Mark::X));
    (record.opener, record.moves) = (round.opener(), round.move_names().join(" "));
    if query.has("you") || query.has("vs") {
        record.extras = query.players(game, Players::default()).map_err(fault)?.fields();
    }
    record.extras.extend(query.off_board().map_err(fault)?.map(OffBoard::field));
    Ok(record)
}

/// Like `x40o36`: each a mark, and nine times its board plus its square, both from 0.
fn actions(text: &str) -> Result<Record, BadRecord> {
    let mut record = Record::new(Ultimate::default().into());
    let mut rest = text.split_whitespace().next().unwrap_or_default();
    record.opener = if rest.starts_with('o') { Mark::O } else { Mark::X };
    let mut turn = record.opener;
    while let Some(letter) = rest.chars().next() {
        let digits = rest[letter.len_utf8()..].bytes().take_while(u8::is_ascii_digit).count();
        let action;
        (action, rest) = rest.split_at(letter.len_utf8() + digits);
        if action.starts_with((!turn).id()) {
            return Err(BadRecord::OutOfTurn(record.written.len() + 1));
        }
        let index = action.strip_prefix(turn.id()).and_then(|index| index.parse::<usize>().ok());
        let place =
            index.and_then(|index| record.game.place_named(&format!("{}{}", index / 9 + 1, index % 9 + 1)));
        let point = place.map(|place| record.game.index_of(place)).map(|index| (index / 9, index % 9));
        record.push(&action.to_ascii_uppercase(), point);
        turn = !turn;
    }
    Ok(record)
}
