//! The main line of an SGF file's first game.

use std::collections::BTreeSet;

use rules::{Mark, Outcome};
use sgf_parse::{GameTree, SgfNode, SgfProp};

use super::record::{BadRecord, Record};

/// The game's number in `GM`.
pub const GOMOKU: &str = "4";
/// Our word in `RU`, as SGF has none.
pub const FOUR_IN_A_ROW: &str = "Four in a row";
/// The library frees a line of play by recursion, and a much longer one would overflow the stack.
const MOST_NODES: usize = 2_000;

/// `None` unless `text` has the start of a game.
pub fn read(text: &str) -> Option<Result<Record, BadRecord>> {
    let is_start = |&(at, _): &(usize, _)| text[at + 1..].trim_start().starts_with(';');
    let (start, _) = text.match_indices('(').find(is_start)?;
    let text = &text[start..text.rfind(')').filter(|&end| end > start).map_or(text.len(), |end| end + 1)];
    if text.matches(';').count() > MOST_NODES {
        return Some(Err(BadRecord::TooManyVariations));
    }
    Some(match sgf_parse::parse(text).as_deref() {
        Ok([GameTree::GoGame(root), ..]) => record(&main_line(root)),
        Ok([GameTree::Unknown(root), ..]) => record(&main_line(root)),
        _ => Err(BadRecord::DamagedSgf),
    })
}

/// Each property's name and each of its values, in order.
fn main_line<P: SgfProp>(root: &SgfNode<P>) -> Vec<(String, String)> {
    let mut pairs = Vec::new();
    for property in root.main_variation().flat_map(SgfNode::properties) {
        let written = property.to_string();
        let values = written.split('[').skip(1).map(|value| value.trim_end_matches(']').trim());
        pairs.extend(values.map(|value| (property.identifier(), value.into())));
    }
    pairs
}

fn record(properties: &[(String, String)]) -> Result<Record, BadRecord> {
    let values = |wanted: &'static str| {
        properties.iter().filter(move |(name, _)| name == wanted).map(|(_, value)| value.as_str())
    };
    if values("GM").any(|game| game != GOMOKU) {
        return Err(BadRecord::OtherGame);
    }
    let size = values("SZ").next().unwrap_or("15");
    let line = values("RU").any(|rules| rules == FOUR_IN_A_ROW).then_some(4);
    let mut record = Record::on_board(size.split_once(':').unwrap_or((size, size)).into(), line)?;
    record.result =
        values("RE").next().and_then(|result| match result.chars().next()?.to_ascii_uppercase() {
            'B' => Some(Outcome::Win(Mark::X)),
            'W' => Some(Outcome::Win(Mark::O)),
            '0' | 'D' => Some(Outcome::Draw),
            _ => None,
        });

    // An opening's stones are often set up together, and then count as its first moves.
    let [black, white] = ["AB", "AW"].map(|name| Vec::from_iter(values(name).collect::<BTreeSet<_>>()));
    let set_up = (0..black.len().max(white.len()))
        .flat_map(|turn| [(Mark::X, black.get(turn)), (Mark::O, white.get(turn))]);
    let mut moves: Vec<_> = set_up.filter_map(|(mark, point)| Some((mark, *point?))).collect();
    for (name, point) in properties.iter().filter(|(name, _)| name == "B" || name == "W") {
        moves.push((if name == "B" { Mark::X } else { Mark::O }, point));
    }
    let is_pass = |point: &str| point.is_empty() || point == "tt";
    while moves.pop_if(|(_, point)| is_pass(point)).is_some() {}

    record.opener = moves.first().map_or(Mark::X, |&(mark, _)| mark);
    for (index, (mark, point)) in moves.into_iter().enumerate() {
        if is_pass(point) || (mark == record.opener) != index.is_multiple_of(2) {
            return Err(BadRecord::OutOfTurn(index + 1));
        }
        let along = |letter: u8| letter.checked_sub(b'a').map(usize::from);
        record.push(
            point,
            if let &[column, row] = point.as_bytes() { along(row).zip(along(column)) } else { None },
        );
    }
    Ok(record)
}
