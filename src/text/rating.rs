//! What is said of a rating.

use std::cmp::Ordering;

use super::messages::t;

/// What a result has done to it.
pub fn news([before, rating]: [u32; 2]) -> String {
    match rating.cmp(&before) {
        Ordering::Greater => t!(rating_up, rating, change = rating - before),
        Ordering::Less => t!(rating_down, rating, change = before - rating),
        Ordering::Equal => t!(rating_same, rating),
    }
}
