//! What is said of a try at any puzzle.

use rules::{Grid, IllegalMove, Move, Rules, Square};

use crate::{
    state::{
        board_kind::BoardKind,
        conventions::Conventions,
        puzzles::attempt::{Attempt, Problem, Stage},
    },
    text::{board::BoardWords, messages::t, play::table, words::Words},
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

/// The result, if there is one yet, or that the solution is being shown.
pub fn headline(attempt: Attempt<impl Problem>) -> Option<String> {
    match attempt.stage() {
        _ if attempt.is_shown() => Some(t!(puzzle_solution)),
        Stage::Solved => Some(t!(puzzle_solved)),
        Stage::Refuted => Some(t!(puzzle_refuted)),
        Stage::Solving | Stage::Waiting => None,
    }
}

/// What is left of a win in so many `moves`, once the solver has begun.
pub fn countdown(attempt: Attempt<impl Problem>, moves: usize) -> Option<String> {
    let made = attempt.solvers_moves().count();
    (1..moves).contains(&made).then(|| t!(forced_task, moves = moves - made))
}

/// The solver's moves, once they have all been shown.
pub fn solution<P: Problem<Game: Words + Conventions>>(attempt: Attempt<P>) -> String {
    let board = attempt.round().position().board();
    // Its squares have no labels, and their names in words would take several lines.
    if attempt.round().position().board_kind() == BoardKind::Nested {
        return t!(puzzle_solution_ringed);
    }
    let name = |place| match board.place(place) {
        _ if board.columns() > Square::PER_SIDE => board.move_name(place),
        place => t!(square, place),
    };
    let moves = attempt.solvers_moves().map(name).reduce(|others, next| t!(list_comma, others, next));
    t!(puzzle_solution_moves, moves = moves.unwrap_or_default())
}

pub fn onward(stage: Stage, has_next: bool, by: &str) -> String {
    match stage {
        Stage::Solved if has_next => t!(puzzle_tap_for_next, by),
        Stage::Refuted => t!(puzzle_tap_to_retry, by),
        _ => String::new(),
    }
}
