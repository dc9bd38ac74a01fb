//! Puts sentences and names in a row.

use super::messages::t;

/// Whole sentences, one after another; any may be empty.
pub fn in_a_row(sentences: impl Into<Vec<String>>) -> String {
    join(sentences.into(), " ")
}

/// Likewise, for a place that shows each on a line of its own.
pub fn in_lines(sentences: impl Into<Vec<String>>) -> String {
    join(sentences.into(), "\n")
}

fn join(mut sentences: Vec<String>, between: &str) -> String {
    sentences.retain(|sentence| !sentence.is_empty());
    sentences.join(between)
}

/// "top left, center and bottom right"
pub fn all_of(names: Vec<String>) -> String {
    list(names, |others, last| t!(list_and, others, last))
}

/// "top left, center or bottom right"
pub fn any_of(names: Vec<String>) -> String {
    list(names, |others, last| t!(list_or, others, last))
}

fn list(mut names: Vec<String>, end: fn(&str, &str) -> String) -> String {
    let last = names.pop().unwrap_or_default();
    match names.into_iter().reduce(|others, next| t!(list_comma, others, next)) {
        Some(others) => end(&others, &last),
        None => last,
    }
}
