//! What is said of a try at any puzzle.

use rules::{IllegalMove, Move};

use crate::{
    state::puzzles::attempt::{Attempt, Problem, Stage},
    text::{play::table, words::Words},
};

/// Why `attempt` took no move.
pub fn refusal<P: Problem<Game: Words>>(
    attempt: Attempt<P>,
    place: Move<P::Game>,
    illegal: IllegalMove,
    has_next: bool,
) -> String {
    match attempt.stage() {
        Stage::Waiting => table::WAIT.into(),
        Stage::Solved if has_next => "Choose Next for another puzzle.".into(),
        Stage::Refuted => "Choose Retry first.".into(),
        Stage::Solving | Stage::Solved => table::refusal(attempt.round().position(), place, illegal),
    }
}
