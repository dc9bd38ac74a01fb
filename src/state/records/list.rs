//! Lists of moves: plain or numbered, with any tags and a result.

use rules::{Big, Mark, Outcome, Shape, Ultimate, Variant};

use super::record::{BadRecord, Reading, Record};
use crate::state::{
    board_kind::BoardKind,
    conventions::Conventions,
    links::{pasted::is_separator, query::BadLink},
};

/// An opening's swap, which places no mark.
const SWAPS: [&str; 4] = ["white", "black", "swap", "--"];
const QUOTES: [char; 4] = ['"', '“', '”', '„'];

pub type Tags<'a> = Vec<(&'a str, &'a str)>;

/// Takes out tags such as `[event "x"]`, and comments in braces.
pub fn without_tags(text: &str) -> (Tags<'_>, String) {
    let (mut tags, mut rest) = (Vec::new(), String::new());
    for piece in text.split_inclusive([']', '}']) {
        let tag = piece
            .rsplit_once('[')
            .and_then(|(before, tag)| Some((before, tag.strip_suffix(']')?.split_once(QUOTES)?)));
        match (tag, piece.rsplit_once('{').filter(|_| piece.ends_with('}'))) {
            (Some((before, (name, value))), _) if name.starts_with(char::is_alphabetic) => {
                tags.push((name.trim(), value.trim().trim_end_matches(QUOTES)));
                rest.extend([before, " "]);
            }
            (_, Some((before, _))) => rest.extend([before, " "]),
            _ => rest += piece,
        }
    }
    (tags, rest)
}

pub fn read(
    text: &str,
    tags: &Tags<'_>,
    page: Variant,
    chosen: Option<Variant>,
) -> Result<Vec<Reading>, BadRecord> {
    let tag = |wanted: &str| tags.iter().find(|(name, _)| *name == wanted).map(|&(_, value)| value);
    let text = text.replace(['–', '—', '‑', '−'], "-");
    let mut words = without_numbers(&text);
    let opener = if tag("first") == Some(Mark::O.id()) { Mark::O } else { Mark::X };
    let last = words.pop_if(|word| result(word, opener).is_some());
    let result = last.or(tag("result")).and_then(|word| result(word, opener));
    let has_a_swap = words.iter().any(|word| SWAPS.contains(word));
    // Words may stand before the moves, and after them.
    let is_move = |word: &&str| word.contains(|symbol: char| symbol.is_ascii_digit());
    let first = words.iter().position(|word| is_move(word) || is_column(word)).ok_or(BadRecord::NoMoves)?;
    let end = words.iter().rposition(is_move).filter(|&end| end >= first).ok_or(BadRecord::NoMoves)?;
    let moves: Vec<_> = words[first..=end].iter().copied().filter(|word| !SWAPS.contains(word)).collect();

    let named = tag("game").and_then(Variant::from_setup);
    let size = tag("size").or(tag("boardsize"));
    let sized = size.map(|size| {
        Record::on_board(
            size.split_once(['x', '×']).unwrap_or((size, size)).into(),
            tag("line").and_then(|line| line.parse().ok()),
        )
    });
    let judge = |record: Record| Record { opener, result, has_a_swap, ..record }.judge();
    let listed = |game| Record { moves: moves.join(" "), ..Record::new(game) };
    let has_letters = moves.iter().any(|word| word.contains(char::is_alphabetic));
    let reading = match (sized.transpose()?.map(|record| record.game), named) {
        (Some(game), Some(_)) | (None, Some(game)) => judge(listed(game)),
        (sized, None) if has_letters => {
            let on = |game| {
                judge(Record {
                    moves: without_bare_numbers(&moves),
                    extras: vec![("rows", "up".into())],
                    ..Record::new(game)
                })
            };
            let usual = || Shape::new(Shape::LARGEST, None).map(Big::new).unwrap_or_default().into();
            let fitting = chosen.filter(|&game| game.shape().is_some() && on(game).is_ok());
            on(sized.or(fitting).unwrap_or_else(usual))
        }
        _ if page.board_kind() == BoardKind::Small => judge(listed(page)),
        _ => return either(judge(listed(Ultimate::default().into())), rows_and_columns(&moves).map(judge)),
    };
    Ok(vec![reading?])
}

/// The words of `text`, without any move numbers such as `12.` or `12)`.
fn without_numbers(text: &str) -> Vec<&str> {
    let is_between = |symbol: char| symbol.is_whitespace() || matches!(symbol, '\u{feff}' | ',' | ';' | '、');
    let (mut words, mut latest) = (Vec::<&str>::new(), None);
    for word in text.split(is_between) {
        // A full stop may also end the list, so numbers count up from a 1 that stands before any move.
        let is_due = |&(number, _): &(usize, &str)| match latest {
            Some(latest) => (latest..=latest + 2).contains(&number),
            None => {
                number == 1
                    && !words.iter().any(|word| word.starts_with(|symbol: char| symbol.is_ascii_digit()))
            }
        };
        let numbered = split_number(word).filter(is_due);
        latest = numbered.map(|(number, _)| number).or(latest);
        words.extend(Some(numbered.map_or(word, |(_, rest)| rest)).filter(|word| !word.is_empty()));
    }
    words
}

/// The 12 of `12.h8`, and the rest. `1.5` has none, as it is a move in Ultimate.
fn split_number(word: &str) -> Option<(usize, &str)> {
    let (digits, after) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    let rest = after.trim_start_matches(['.', ')', '…']);
    (rest.len() < after.len() && rest.len() != 1).then_some((digits.parse().ok()?, rest))
}

fn is_column(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'n'])
}

/// Among names such as `h8`, a number that follows no letter only counts the moves.
fn without_bare_numbers(words: &[&str]) -> String {
    let mut kept: Vec<&str> = Vec::new();
    for &word in words {
        let is_bare = word.trim_matches(is_separator).bytes().all(|byte| byte.is_ascii_digit());
        kept.extend(
            (!is_bare || kept.last().is_some_and(|last| last.ends_with(char::is_alphabetic))).then_some(word),
        );
    }
    kept.join(" ")
}

/// `1-0` is a win for whoever opened.
fn result(word: &str, opener: Mark) -> Option<Outcome> {
    match word {
        "1-0" | "1:0" => Some(Outcome::Win(opener)),
        "0-1" | "0:1" => Some(Outcome::Win(!opener)),
        "1/2-1/2" | "½-½" | "0.5-0.5" | "1/2" => Some(Outcome::Draw),
        _ => None,
    }
}

/// Ultimate's moves as a row and a column of the whole board, from 0 to 8, if each is written as two numbers.
fn rows_and_columns(words: &[&str]) -> Option<Record> {
    let digit =
        |word: &&str| Some(word.trim_matches(is_separator)).filter(|digit| digit.len() == 1)?.parse().ok();
    let digits: Vec<usize> = words.iter().map(digit).collect::<Option<_>>()?;
    let mut record = Record::new(Ultimate::default().into());
    for pair in digits.chunks(2) {
        let written: Vec<_> = pair.iter().map(usize::to_string).collect();
        record.push(&written.join(" "), pair.get(1).map(|&column| (pair[0], column)));
    }
    Some(record)
}

/// Those of two readings that are legal, or else the fault of the one that got further.
fn either(
    ours: Result<Reading, BadRecord>,
    other: Option<Result<Reading, BadRecord>>,
) -> Result<Vec<Reading>, BadRecord> {
    let reach = |fault: &BadRecord| match fault {
        BadRecord::Fault(_, BadLink::NotAMove { number, .. } | BadLink::Illegal { number, .. }) => *number,
        _ => 0,
    };
    match (ours, other) {
        (Ok(ours), Some(Ok(other))) if ours != other => Ok(vec![ours, other]),
        (Ok(only), _) | (_, Some(Ok(only))) => Ok(vec![only]),
        (Err(ours), Some(Err(other))) if reach(&other) > reach(&ours) => Err(other),
        (Err(ours), _) => Err(ours),
    }
}
