//! A list's swaps, for a game that has them.

use super::{prose::SWAPS, record::BadRecord};

/// Before the colors are settled.
pub const MOST_STONES: usize = 5;
const PASS: &str = "--";

/// The list's `words` as our moves, and whether one is a choice. `after` is what follows the last stone.
pub fn with_choice<'a>(words: &'a [String], after: &'a [String]) -> Result<(Vec<&'a str>, bool), BadRecord> {
    let mut words: Vec<_> = words.iter().map(String::as_str).collect();
    let is_choice = |word: &&str| SWAPS.contains(word) && *word != PASS;
    let stones = words.iter().filter(|word| !SWAPS.contains(word)).count();
    // A list may end with its choice, but "black wins" is none.
    if [3, MOST_STONES].contains(&stones)
        && after.iter().skip(1).all(|word| word == PASS || word.starts_with(char::is_numeric))
    {
        words.extend(after.first().map(String::as_str).filter(is_choice));
    }
    // Colors that come again and again, or first of all, only say whose stone is next.
    if words.iter().copied().filter(is_choice).count() > 1 || words.first().is_some_and(is_choice) {
        words.retain(|word| !["black", "white"].contains(word));
    }
    let mut moves = Vec::new();
    let has_a_choice = words.iter().any(is_choice);
    for word in words {
        match word {
            // In records of Swap2 it only fills a column, even long after the choice: the colors go on in turn.
            PASS if has_a_choice => {}
            PASS => return Err(BadRecord::OutOfTurn(moves.len() + 1)),
            // To swap is to take the color that one would not have had.
            "swap" => moves.push(if moves.len() == MOST_STONES { "white" } else { "black" }),
            _ => moves.push(word),
        }
    }
    Ok((moves, has_a_choice))
}
