//! Finds a list of moves among all that people write round it: headings, comments, variations and marks such as `?!`.

use crate::state::links::pasted::is_separator;

/// An opening's swap, which places no mark.
pub const SWAPS: [&str; 4] = ["white", "black", "swap", "--"];

pub struct Found {
    /// The first game's moves and swaps, without their numbers.
    pub moves: Vec<String>,
    /// What follows them, where the result may be.
    pub after: Vec<String>,
    pub has_more_games: bool,
}

type Line = Vec<String>;

/// `is_result` knows a word such as `1-0`.
pub fn find_list(text: &str, is_result: impl Fn(&str) -> bool) -> Found {
    let (text, has_more_elements) = first_element(text);
    let (mut lines, has_more_numbers) = first_game(&without_variations(text));
    let last = lines.last_mut().and_then(|line| line.pop_if(|word| is_result(word)));
    // Among names such as `h8`, a number alone is no move.
    let has_names = lines.iter().flatten().any(|word| is_name(word));
    let is_move = |word: &String| if has_names { is_name(word) } else { has_digit(word) && !is_result(word) };

    let has_a_move = |line: &Line| line.iter().any(is_move);
    let is_of_the_list = |line: &Line| {
        let words = line.iter().filter(|word| is_prose(word)).count();
        let after_a_colon = || {
            line.iter()
                .rposition(|word| word.ends_with(':'))
                .is_some_and(|at| line[at + 1..].iter().all(is_move))
        };
        has_a_move(line)
            && (words == 0
                || line.array_windows().any(|[one, next]| is_move(one) && is_move(next))
                || (has_names && ((words == 1 && is_move(&line[0])) || after_a_colon())))
    };
    let span = |is_in: &dyn Fn(&Line) -> bool| {
        Some(lines.iter().position(is_in)?..lines.iter().rposition(is_in)? + 1)
    };
    let span = span(&is_of_the_list).or_else(|| span(&has_a_move)).unwrap_or_default();

    let mut moves = lines[span.clone()].concat();
    let end = moves.iter().rposition(is_move).map_or(0, |last| last + 1);
    let after = [moves.split_off(end), lines[span.end..].concat(), Vec::from_iter(last)].concat();
    // A heading such as "Game 2:" may have a number of its own.
    let first_pair =
        moves.array_windows().position(|[one, next]| is_move(one) && is_move(next) && !one.ends_with(':'));
    let heading = moves[..first_pair.unwrap_or(moves.len())]
        .iter()
        .rposition(|word| word.ends_with(':') && !is_name(word));
    moves.drain(..heading.map_or(0, |last| last + 1));
    let first = moves.iter().position(is_move).unwrap_or(0);
    moves.drain(..moves[..first].iter().rposition(|word| is_prose(word)).map_or(0, |last| last + 1));
    moves.retain(|word| !has_names || !is_number(word));
    Found { moves, after, has_more_games: has_more_elements || has_more_numbers }
}

/// What is in the first `<move>`, as in RenjuNet's files, and whether there is another.
fn first_element(text: &str) -> (&str, bool) {
    let element = text.split_once("<move>").and_then(|(_, rest)| rest.split_once("</move>"));
    element.map_or((text, false), |(moves, rest)| (moves, rest.contains("<move>")))
}

/// Without what is in round brackets, unless all the moves are. The bracket of a number such as `1)` closes nothing.
fn without_variations(text: &str) -> String {
    let (mut outside, mut all, mut opened) = (String::new(), String::new(), Vec::new());
    for symbol in text.chars() {
        let closed = opened.pop_if(|_| symbol == ')');
        opened.extend((symbol == '(').then_some(outside.len()));
        outside.truncate(closed.unwrap_or(outside.len()));
        let written = if symbol == '(' || closed.is_some() { ' ' } else { symbol };
        outside.push(written);
        all.push(written);
    }
    let has_moves = |line: &Line| {
        line.iter().any(|word| is_name(word))
            || (!line.iter().any(|word| is_prose(word)) && line.iter().any(|word| has_digit(word)))
    };
    if first_game(&outside).0.iter().any(has_moves) { outside } else { all }
}

/// The words of each line, without move numbers such as `12.` or `12)`, up to where those begin again. Also gives whether they do.
fn first_game(text: &str) -> (Vec<Line>, bool) {
    let is_between = |symbol: char| symbol.is_whitespace() || matches!(symbol, '\u{feff}' | ',' | ';' | '、');
    let (mut lines, mut latest, mut since_the_first) = (Vec::new(), None, 0);
    for written in text.split(['\n', '\r']) {
        let mut line = Line::new();
        let mut words = written.split(is_between).filter(|word| !word.is_empty()).peekable();
        while let Some(word) = words.next() {
            // A full stop may also end the list, so a 1 is a number only if something follows it.
            let numbered = split_number(word).filter(|&(number, rest)| match latest {
                _ if number == 1 => {
                    !rest.is_empty()
                        || words.peek().is_some()
                        || (latest.is_none() && line.is_empty() && lines.is_empty())
                }
                Some(latest) => (latest..=latest + 2).contains(&number),
                None => false,
            });
            if numbered.is_some_and(|(number, _)| number == 1) && since_the_first > 1 && !word.contains("..")
            {
                lines.push(line);
                return (lines, true);
            }
            latest = numbered.map(|(number, _)| number).or(latest);
            let Some(word) = without_comment(numbered.map_or(word, |(_, rest)| rest)) else { continue };
            since_the_first += usize::from(latest.is_some() && has_digit(word));
            // People also part the halves of a name: `h 8`.
            match line.last_mut().filter(|last| {
                is_column(last) && is_number(word) && word.trim_matches(is_separator).len() <= 2
            }) {
                Some(column) => *column += word,
                None => line.push(word.into()),
            }
        }
        lines.extend(Some(line).filter(|line| !line.is_empty()));
    }
    (lines, false)
}

/// The 12 of `12.h8`, and the rest. `1.5` has none, as it is a move in Ultimate.
fn split_number(word: &str) -> Option<(usize, &str)> {
    let (digits, after) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    let rest = after.trim_start_matches(['.', ')', '…']);
    (rest.len() < after.len() && rest.len() != 1).then_some((digits.parse().ok()?, rest))
}

/// Without marks such as `?!`. `None` for a word that is nothing else, such as `±` or `$1`.
fn without_comment(word: &str) -> Option<&str> {
    let word = word.trim_end_matches(['?', '!', '+', '#', '*', '±', '∓', '=', '‼', '⁇', '⁈', '⁉']);
    (SWAPS.contains(&word) || (word.contains(char::is_alphanumeric) && !word.starts_with('$')))
        .then_some(word)
}

fn has_digit(word: &str) -> bool {
    word.contains(|symbol: char| symbol.is_ascii_digit())
}

fn is_number(word: &str) -> bool {
    word.trim_matches(is_separator).bytes().all(|byte| byte.is_ascii_digit()) && has_digit(word)
}

fn is_column(word: &str) -> bool {
    matches!(word.trim_matches(is_separator).as_bytes(), [b'a'..=b'o'])
}

/// Or what is meant for one, such as chess's `nf3`: the rules refuse that, where passing over it would lose a move in silence.
fn is_name(word: &str) -> bool {
    let word = word.trim_start_matches(|symbol: char| !symbol.is_alphanumeric());
    has_digit(word) && (1..=3).contains(&word.chars().take_while(|symbol| symbol.is_alphabetic()).count())
}

fn is_prose(word: &str) -> bool {
    !is_name(word)
        && !SWAPS.contains(&word)
        && word.chars().filter(|symbol| symbol.is_alphabetic()).count() > usize::from(word.is_ascii())
}
