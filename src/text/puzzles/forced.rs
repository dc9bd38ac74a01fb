//! What is said of a try at a forced win, daily or endless.

use engine::{Prospect, Verdict, Worth};
use rules::{Outcome, Rules};

use super::attempt;
use crate::{
    state::puzzles::{
        attempt::{Attempt, Stage},
        forced::Forced,
    },
    text::{board::BoardWords, cast::Cast, lists::in_a_row, messages::t, review::advice, words::Words},
};

pub fn headline(attempt: Attempt<impl Forced>) -> String {
    attempt::headline(attempt).unwrap_or_else(|| match attempt.stage() {
        Stage::Waiting => t!(turn, player = "computer"),
        _ => t!(forced_task, moves = attempt.moves_left()),
    })
}

/// The page has its own words for the `start` and for `success`, and may have an `aside`.
pub fn note(attempt: Attempt<impl Forced>, start: String, success: String, aside: String) -> String {
    let (position, solver, moves) = (attempt.round().position(), attempt.solver(), attempt.moves_left());
    let own = || position.note(&Cast::against(Some(!solver)));
    if let Some(place) = attempt.hint() {
        let worth = Worth::Proven(Prospect { verdict: Verdict::Win, moves });
        return in_a_row([advice::searched_hint(position.place(place), worth, solver), aside]);
    }
    match (attempt.stage(), position.outcome()) {
        (Stage::Waiting, _) => String::new(),
        (Stage::Solving, _) if attempt.is_fresh() => in_a_row([start, aside, position.aim(), own()]),
        (Stage::Solving, _) => in_a_row([t!(puzzle_keep_going), aside, own()]),
        (Stage::Solved, _) if attempt.is_shown() => attempt::solution(attempt),
        (Stage::Solved, _) => success,
        (Stage::Refuted, Some(Outcome::Win(_))) => in_a_row([t!(forced_other_wins, other = !solver), aside]),
        (Stage::Refuted, Some(Outcome::Draw)) => in_a_row([t!(forced_drawn), aside]),
        (Stage::Refuted, None) => in_a_row([t!(forced_no_win, moves, other = !solver), aside]),
    }
}
