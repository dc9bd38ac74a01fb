//! Puzzles, tried in every possible way.

use super::*;
use crate::game::{puzzle::PER_GOAL, query::Query};

#[test]
fn forced_wins_have_their_known_totals() {
    let shapes_won_in = |moves| {
        let positions =
            reachable(Mark::X).into_iter().filter(|&position| moves_to_win(position) == Some(moves));
        positions.map(|position| shape(position.board())).collect::<HashSet<_>>().len()
    };
    assert_eq!([shapes_won_in(2), shapes_won_in(3)], [51, 18]);
}

#[test]
fn puzzles_differ_and_come_for_both_marks_from_easy_to_hard() {
    let mut progress = Progress::default();
    assert_eq!(Puzzle::all().len(), 4 * PER_GOAL);
    for (puzzles, goal) in Puzzle::all().chunks(PER_GOAL).zip(Goal::EASIEST_FIRST) {
        for &puzzle in puzzles {
            assert!(puzzle.goal == goal && !progress.has(puzzle), "{puzzle:?}");
            progress.add(puzzle);
        }
        assert_eq!(puzzles.iter().map(|puzzle| puzzle.solver()).collect::<HashSet<_>>().len(), 2);
        // Unturned, every one would begin with 1, 2 or 5.
        assert!(puzzles.iter().map(|puzzle| puzzle.start.moves().next()).collect::<HashSet<_>>().len() > 4);
    }
}

/// Whether a move does what the headline asks, by plain search.
fn meets_goal(attempt: Attempt, square: Square) -> bool {
    let position = attempt.round().position();
    let (after, other) = (position.play(square).unwrap(), !position.turn());
    let wins_within = |moves: usize| {
        let left = moves - attempt.solvers_moves().count() - 1;
        after.outcome() == Some(Outcome::Win(position.turn()))
            || (after.outcome().is_none()
                && moves_where(after, |next| moves_to_win(next).is_none_or(|needed| needed > left))
                    .is_empty())
    };
    match attempt.puzzle().goal {
        Goal::Block => finishing_squares(position.board(), other).contains(square),
        Goal::AvoidFork => fork_squares(after.board(), other).is_empty(),
        Goal::WinInTwo => wins_within(2),
        Goal::WinInThree => wins_within(3),
    }
}

fn try_every_move(attempt: Attempt) {
    let legal = attempt.round().position().legal_moves();
    assert!(!legal.filter(|square| meets_goal(attempt, square)).is_empty(), "{attempt:?}");
    for square in legal {
        let played = attempt.play(square).unwrap();
        let answered = played.answered();
        if answered != played {
            let position = played.round().position();
            assert_eq!(plain_value(position, answered.round().last_move().unwrap()), plain_minimax(position));
        }
        match (meets_goal(attempt, square), answered.stage()) {
            (true, Stage::Solving) => try_every_move(answered),
            (true, Stage::Solved) => assert!(plain_value(attempt.round().position(), square) >= 0),
            (false, Stage::Refuted) => assert_refutation_is_true(played, answered),
            wrong => panic!("{square} in {attempt:?}: {wrong:?}"),
        }
    }
}

fn assert_refutation_is_true(played: Attempt, answered: Attempt) {
    assert_eq!(answered.round().len(), played.round().len() + 1);
    let (position, other) = (answered.round().position(), !answered.puzzle().solver());
    let expected = match plain_minimax(position) {
        _ if position.outcome() == Some(Outcome::Win(other)) => "wins.",
        _ if has_fork(position.board(), other) => "makes a fork",
        ..0 => "can now force a win",
        0 => "holds the draw",
        1.. => "holds out too long",
    };
    assert!(answered.note().starts_with(&format!("{other} {expected}")), "{}", answered.note());
}

#[test]
fn every_move_that_meets_the_goal_is_accepted_and_every_other_refuted() {
    for index in 0..Puzzle::all().len() {
        let attempt = Attempt::new(index);
        let legal = attempt.round().position().legal_moves();
        assert_ne!(
            legal.filter(|square| meets_goal(attempt, square)),
            legal,
            "puzzle {index} has no wrong move"
        );
        try_every_move(attempt);
    }
}

#[test]
fn a_query_replays_the_solvers_moves() {
    let attempt = Attempt::new(20);
    let square = attempt.round().position().legal_moves().first().unwrap();
    let query = format!("Puzzle=21&moves={}", square.digit());
    assert_eq!(Attempt::from_query(Query(&query)), Ok(Some(attempt.play(square).unwrap().answered())));
    assert_eq!(Attempt::from_query(Query("moves=5")), Ok(None));
    for bad in ["puzzle=0", "puzzle=61", "puzzle=one", "puzzle=1&moves=123456789"] {
        assert!(Attempt::from_query(Query(bad)).is_err(), "{bad}");
    }
}
