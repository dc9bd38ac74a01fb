//! What is said of a try at a forced win, daily or endless.

use engine::{Prospect, Verdict, Worth, forced::goes_by_threats};
use rules::{Outcome, Rules};

use super::attempt;
use crate::{
    state::puzzles::{
        attempt::{Attempt, Stage},
        forced::Forced,
    },
    text::{cast::Cast, lists::in_a_row, messages::t, review::advice, sides::side, words::Words},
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
    let other = side(position, !solver);
    let own = || position.note(&Cast::against(position, Some(!solver)));
    if let Some(place) = attempt.hint() {
        let worth = Worth::Proven(Prospect { verdict: Verdict::Win, moves });
        return in_a_row([advice::searched_hint(position, place, worth), aside]);
    }
    let means = if goes_by_threats(position) { t!(forced_by_threats) } else { String::new() };
    match (attempt.stage(), position.outcome()) {
        (Stage::Waiting, _) => String::new(),
        (Stage::Solving, _) if attempt.is_fresh() => in_a_row([start, aside, position.aim(), means, own()]),
        (Stage::Solving, _) => in_a_row([t!(puzzle_keep_going), aside, own()]),
        (Stage::Solved, _) if attempt.is_shown() => attempt::solution(attempt),
        (Stage::Solved, _) => success,
        (Stage::Refuted, Some(Outcome::Win(_))) => in_a_row([t!(forced_other_wins, other), aside]),
        (Stage::Refuted, Some(Outcome::Draw)) => in_a_row([t!(forced_drawn), aside]),
        (Stage::Refuted, None) if goes_by_threats(position) && moves > 1 => {
            in_a_row([t!(forced_no_win_by_threats, other), aside])
        }
        (Stage::Refuted, None) => in_a_row([t!(forced_no_win, moves, other), aside]),
    }
}
