//! What is said of a try at any puzzle.

use rules::{IllegalMove, Move};

use crate::{
    state::puzzles::attempt::{Attempt, Problem, Stage},
    text::{messages::t, play::table, words::Words},
};

/// Why `attempt` took no move.
pub fn refusal<P: Problem<Game: Words>>(
    attempt: Attempt<P>,
    place: Move<P::Game>,
    illegal: IllegalMove,
    has_next: bool,
) -> String {
    match attempt.stage() {
        Stage::Waiting => t!(refused_wait),
        Stage::Solved if has_next => t!(puzzle_choose_next),
        Stage::Refuted => t!(puzzle_choose_retry),
        Stage::Solving | Stage::Solved => table::refusal(attempt.round().position(), place, illegal),
    }
}

/// The result, if there is one yet.
pub fn headline(stage: Stage) -> Option<String> {
    match stage {
        Stage::Solved => Some(t!(puzzle_solved)),
        Stage::Refuted => Some(t!(puzzle_refuted)),
        Stage::Solving | Stage::Waiting => None,
    }
}

pub fn onward(stage: Stage, has_next: bool) -> String {
    match stage {
        Stage::Solved if has_next => t!(puzzle_tap_for_next),
        Stage::Refuted => t!(puzzle_tap_to_retry),
        _ => String::new(),
    }
}
