//! What is said of a rating.

use std::cmp::Ordering;

use engine::rating::Rating;

use super::messages::t;

/// What its last result has done to it.
pub fn news(rating: &Rating) -> String {
    let [.., before, rating] = rating.course()[..] else { return String::new() };
    match rating.cmp(&before) {
        Ordering::Greater => t!(rating_up, rating, change = rating - before),
        Ordering::Less => t!(rating_down, rating, change = before - rating),
        Ordering::Equal => t!(rating_same, rating),
    }
}
