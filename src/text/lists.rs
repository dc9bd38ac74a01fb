//! Puts sentences and names in a row.

use super::messages::t;

/// Whole sentences, one after another; any may be empty.
pub fn in_a_row(sentences: impl Into<Vec<String>>) -> String {
    join(sentences.into(), |first, second| t!(sentences, first, second))
}

/// Likewise, for a place that shows each on a line of its own.
pub fn in_lines(sentences: impl Into<Vec<String>>) -> String {
    join(sentences.into(), |first, second| [first, second].join("\n"))
}

fn join(sentences: Vec<String>, two: fn(&str, &str) -> String) -> String {
    let said = sentences.into_iter().filter(|sentence| !sentence.is_empty());
    said.reduce(|first, second| two(&first, &second)).unwrap_or_default()
}

/// "top left, center and bottom right"
pub fn all_of(names: Vec<String>) -> String {
    list(names, |others, last| t!(list_and, others, last, initial = initial(last)))
}

/// "top left, center or bottom right"
pub fn any_of(names: Vec<String>) -> String {
    list(names, |others, last| t!(list_or, others, last, initial = initial(last)))
}

/// In Spanish, "and" and "or" go by the sound that follows.
fn initial(name: &str) -> &str {
    name.get(..1).unwrap_or_default()
}

fn list(mut names: Vec<String>, end: fn(&str, &str) -> String) -> String {
    let last = names.pop().unwrap_or_default();
    match names.into_iter().reduce(|others, next| t!(list_comma, others, next)) {
        Some(others) => end(&others, &last),
        None => last,
    }
}
