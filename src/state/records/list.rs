//! Lists of moves: plain or numbered, with any tags and a result.

use rules::{Big, Grid, Mark, Outcome, Shape, Ultimate, Variant};

use super::{
    prose::{Found, SWAPS, find_list},
    record::{BadRecord, Reading, Record, Remark},
    swaps::with_choice,
};
use crate::state::{
    board_kind::BoardKind,
    conventions::Conventions,
    links::{pasted::is_separator, query::BadLink},
};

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
    let opener = if tag("first") == Some(Mark::O.id()) { Mark::O } else { Mark::X };
    let Found { moves: words, after, has_more_games } =
        find_list(&text, |word| result(word, opener).is_some());
    let result = after.iter().map(String::as_str).chain(tag("result")).find_map(|word| result(word, opener));
    let has_a_swap = words.iter().any(|word| SWAPS.contains(&word.as_str()));
    let moves: Vec<_> = words.iter().map(String::as_str).filter(|word| !SWAPS.contains(word)).collect();
    if moves.is_empty() {
        return Err(BadRecord::NoMoves);
    }
    let remarks = |game| {
        let rules = tag("rule").or(tag("rules")).and_then(|name| Remark::of_rules(name, game));
        has_more_games.then_some(Remark::MoreGames).into_iter().chain(rules).collect()
    };

    let named = tag("game").and_then(Variant::from_setup);
    let size = tag("size").or(tag("boardsize"));
    let sized = size.map(|size| {
        Record::on_board(
            size.split_once(['x', '×']).unwrap_or((size, size)).into(),
            tag("line").and_then(|line| line.parse().ok()),
            named.unwrap_or(page),
        )
    });
    let judge = |record: Record| {
        let record = Record { opener, result, remarks: remarks(record.game), ..record };
        if record.game.choice_count() == 0 {
            return Record { has_a_swap, ..record }.judge();
        }
        let (moves, has_a_choice) = with_choice(&words, &after)?;
        let game = if has_a_choice { record.game.at_its_fairest() } else { record.game };
        Record { game, moves: moves.join(" "), ..record }.judge()
    };
    let listed = |game| Record { moves: moves.join(" "), ..Record::new(game) };
    let has_letters = moves.iter().any(|word| word.contains(char::is_alphabetic));
    let reading = match (sized.transpose()?.map(|record| record.game), named) {
        (Some(game), Some(_)) | (None, Some(game)) => judge(listed(game)),
        (sized, None) if has_letters => {
            let on = |game: Variant| {
                let is_upside_down = game.move_name(game.place_at(0)) == "a1";
                judge(Record {
                    extras: Vec::from_iter(is_upside_down.then(|| ("rows", "up".into()))),
                    ..listed(game)
                })
            };
            let usual = || match page.columns() {
                Shape::LARGEST => page,
                _ => Shape::new(Shape::LARGEST, None).map(Big::new).unwrap_or_default().into(),
            };
            let fitting = chosen.filter(|&game| game.chosen_shape().is_some() && on(game).is_ok());
            on(sized.or(fitting).unwrap_or_else(usual))
        }
        _ if page.board_kind() == BoardKind::Small => judge(listed(page)),
        _ => return either(judge(listed(Ultimate::default().into())), rows_and_columns(&moves).map(judge)),
    };
    Ok(vec![reading?])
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
