//! What a page of endless puzzles says.

use super::forced;
use crate::{
    state::puzzles::stock::{EndlessAttempt, EndlessProgress},
    text::{lists::in_a_row, messages::t, rating, sides::side},
};

pub fn note(attempt: EndlessAttempt, practice: &EndlessProgress) -> String {
    let (solver, is_new) =
        (side(attempt.round().position(), attempt.solver()), !practice.has_met(attempt.problem.number));
    let start = if is_new { t!(forced_start, solver) } else { t!(practice_start_again, solver) };
    let news = attempt.problem.rated.map(|(is_that_try, change)| {
        in_a_row([
            if is_that_try { String::new() } else { t!(practice_first_try_counted) },
            rating::news(change),
        ])
    });
    let aside = match attempt.hint() {
        Some(_) => Some(news.clone().unwrap_or_else(|| t!(practice_helped))),
        None => news.clone().filter(|_| attempt.has_gone_wrong()),
    };
    forced::note(attempt, start, news.unwrap_or_else(|| t!(practice_unrated)), aside.unwrap_or_default())
}
