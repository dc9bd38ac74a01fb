//! The main line of an SGF file's first game.

use std::collections::BTreeMap;

use rules::{Grid, Mark, Outcome, Variant};
use sgf_parse::{GameTree, SgfNode, SgfProp};

use super::{
    record::{BadRecord, Record, Remark},
    swaps,
};
use crate::state::conventions::Conventions;

/// The game's number in `GM`.
pub const GOMOKU: &str = "4";
/// Our word in `RU`, as SGF has none.
pub const FOUR_IN_A_ROW: &str = "Four in a row";
/// The words in `RU` for exactly five, and for Swap2.
pub const EXACTLY_FIVE: &str = "Standard";
pub const SWAP2: &str = "Swap2";
/// Our property for a choice of color, which SGF lacks. It stands with the stone before it.
pub const CHOICE: &str = "SW";
/// The library frees a line of play by recursion, and a much longer one would overflow the stack.
const MOST_NODES: usize = 2_000;

/// `None` unless `text` has the start of a game.
pub fn read(text: &str, page: Variant) -> Option<Result<Record, BadRecord>> {
    let is_start = |&(at, _): &(usize, _)| text[at + 1..].trim_start().starts_with(';');
    let (start, _) = text.match_indices('(').find(is_start)?;
    let text = &text[start..text.rfind(')').filter(|&end| end > start).map_or(text.len(), |end| end + 1)];
    if text.matches(';').count() > MOST_NODES {
        return Some(Err(BadRecord::TooManyVariations));
    }
    // As variations of a game that the library doesn't know. In Go it would spell out every rectangle, however large.
    Some(match sgf_parse::parse(&format!("(;GM[0]{text})")).as_deref() {
        Ok([GameTree::Unknown(root)]) => main_line(root).and_then(|properties| {
            let mut record = record(&properties, page)?;
            record.remarks.extend((root.children.len() > 1).then_some(Remark::MoreGames));
            Ok(record)
        }),
        _ => Err(BadRecord::Damaged),
    })
}

/// Each property's name and each of its values, in order.
type Properties = [(String, String)];

fn main_line<P: SgfProp>(root: &SgfNode<P>) -> Result<Vec<(String, String)>, BadRecord> {
    let mut pairs = Vec::new();
    for property in root.main_variation().skip(1).flat_map(SgfNode::properties) {
        let written = property.to_string();
        // Read in the wrong encoding, a name can lose its closing bracket, and then holds the next move.
        if [";B[", ";W["]
            .iter()
            .any(|start| written.rsplit_once(start).is_some_and(|(_, rest)| rest.len() == "hh]".len()))
        {
            return Err(BadRecord::Damaged);
        }
        let values = written.split('[').skip(1).map(|value| value.trim_end_matches(']').trim());
        pairs.extend(values.map(|value| (property.identifier(), value.replace('\\', ""))));
    }
    Ok(pairs)
}

fn first<'a>(properties: &'a Properties, wanted: &str) -> Option<&'a str> {
    properties.iter().find(|(name, _)| name == wanted).map(|(_, value)| value.as_str())
}

/// Most programs for five in a row write Go's number, or 5. Go has komi or a handicap, and other boards than 15×15.
fn is_five_in_a_row(properties: &Properties) -> bool {
    let is_zero = |name| {
        first(properties, name).is_none_or(|value| value.chars().all(|symbol| matches!(symbol, '0' | '.')))
    };
    match first(properties, "GM") {
        Some(GOMOKU | "5") => true,
        Some("1") => first(properties, "SZ").is_some_and(|size| size.split(':').all(|side| side == "15")),
        Some(_) => false,
        None => is_zero("KM") && is_zero("HA"),
    }
}

fn record(properties: &Properties, page: Variant) -> Result<Record, BadRecord> {
    if !is_five_in_a_row(properties) {
        return Err(BadRecord::OtherGame);
    }
    let (size, rules) =
        (first(properties, "SZ").unwrap_or("15"), first(properties, "RU").unwrap_or_default());
    let mut record = Record::on_board(
        size.split_once(':').unwrap_or((size, size)).into(),
        (rules == FOUR_IN_A_ROW).then_some(4),
        page,
    )?;
    record.remarks.extend(Remark::of_rules(rules, record.game));
    record.is_result_by_color = true;
    record.result =
        first(properties, "RE").and_then(|result| match result.chars().next()?.to_ascii_uppercase() {
            'B' => Some(Outcome::Win(Mark::X)),
            'W' => Some(Outcome::Win(Mark::O)),
            '0' | 'D' => Some(Outcome::Draw),
            _ => None,
        });

    let (before, played) = properties.split_at(
        properties.iter().position(|(name, _)| mark_of(name).is_some()).unwrap_or(properties.len()),
    );
    let mut moves = Vec::new();
    for (name, point) in played {
        if ["AB", "AW", "AE"].contains(&name.as_str()) {
            return Err(BadRecord::SetUpMidway(moves.len()));
        }
        moves.extend(mark_of(name).map(|mark| (mark, point.clone())));
    }
    let is_pass = |point: &str| point.is_empty() || point == "tt";
    while moves.pop_if(|(_, point)| is_pass(point)).is_some() {}
    let to_move = moves.first().map(|&(mark, _)| mark).or_else(|| mark_of(first(before, "PL")?));
    let placed = set_up(before, record.game.columns(), to_move)?;
    if record.game.has_stones() && placed.first().is_some_and(|&(opener, _)| opener == Mark::O) {
        return Err(BadRecord::UnevenSetup);
    }
    let moves = [placed, moves].concat();

    // A choice comes after so many stones.
    let stones_before = |at: usize| {
        moves.len()
            - played[at..].iter().filter(|(name, point)| mark_of(name).is_some() && !is_pass(point)).count()
    };
    let choice = played
        .iter()
        .position(|(name, _)| name == CHOICE)
        .map(|at| (stones_before(at), played[at].1.to_ascii_lowercase()));
    let choice = choice.filter(|_| record.game.choice_count() > 0);
    if choice.is_some() || (rules.contains(SWAP2) && moves.len() <= swaps::MOST_STONES) {
        record.game = if record.game.choice_count() > 0 { record.game.at_its_fairest() } else { record.game };
    }
    // With stones, Black always opens.
    record.opener = moves.first().filter(|_| !record.game.has_stones()).map_or(Mark::X, |&(mark, _)| mark);
    for (index, (mark, point)) in moves.into_iter().enumerate() {
        if is_pass(&point) || (mark == record.opener) != index.is_multiple_of(2) {
            return Err(BadRecord::OutOfTurn(index + 1));
        }
        let along = |letter: u8| letter.checked_sub(b'a').map(usize::from);
        record.push(
            &point,
            if let &[column, row] = point.as_bytes() { along(row).zip(along(column)) } else { None },
        );
        if let Some((_, name)) = choice.as_ref().filter(|&&(stones, _)| stones == index + 1) {
            record.push_choice(name);
        }
    }
    Ok(record)
}

fn mark_of(color: &str) -> Option<Mark> {
    Some(Mark::BOTH[["B", "W"].iter().position(|&own| own == color)?])
}

/// An opening's stones are often set up together. They count as its first moves, in an order that leaves the turn with `to_move`.
fn set_up(
    properties: &Properties,
    side: usize,
    to_move: Option<Mark>,
) -> Result<Vec<(Mark, String)>, BadRecord> {
    let mut stones = BTreeMap::new();
    for (name, value) in properties {
        let Some(color @ ("B" | "W" | "E")) = name.strip_prefix('A') else { continue };
        stones.extend(points(value, side).into_iter().map(|point| (point, mark_of(color))));
    }
    let of = |mark| {
        stones.iter().filter(move |&(_, &own)| own == Some(mark)).map(move |(point, _)| (mark, point.clone()))
    };
    let opener = match of(Mark::X).count() as isize - of(Mark::O).count() as isize {
        0 => to_move.unwrap_or(Mark::X),
        1 if to_move != Some(Mark::X) => Mark::X,
        -1 if to_move != Some(Mark::O) => Mark::O,
        _ => return Err(BadRecord::UnevenSetup),
    };
    let mut replies = of(!opener);
    Ok(of(opener).flat_map(|own| [Some(own), replies.next()]).flatten().collect())
}

/// Those of a rectangle such as `hh:hi`. Anything else, a rectangle that leaves the board too, stays as it is written.
fn points(value: &str, side: usize) -> Vec<String> {
    let is_on_the_board = |letter: &u8| (b'a'..b'a' + side as u8).contains(letter);
    match *value.as_bytes() {
        [left, top, b':', right, bottom]
            if [left, top, right, bottom].iter().all(is_on_the_board) && left <= right && top <= bottom =>
        {
            (left..=right)
                .flat_map(|column| {
                    (top..=bottom).map(move |row| String::from_iter([column, row].map(char::from)))
                })
                .collect()
        }
        _ => vec![value.into()],
    }
}
