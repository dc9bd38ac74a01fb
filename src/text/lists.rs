//! Puts sentences and names in a row.

use super::messages::t;

/// Whole sentences, one after another; any may be empty.
pub fn in_a_row(sentences: impl Into<Vec<String>>) -> String {
    fn join(mut sentences: Vec<String>) -> String {
        sentences.retain(|sentence| !sentence.is_empty());
        sentences.join(" ")
    }
    join(sentences.into())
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
