//! Puzzles, tried in every possible way.

use std::collections::HashSet;

use engine::classic::{Goal, PER_GOAL, Puzzle};
use reference::*;
use rules::*;

use super::support::read;
use super::support::{commentary, review_of};
use crate::{
    state::{
        links::query::Query,
        puzzles::{attempt::Stage, classic::ClassicAttempt, progress::Progress},
        review::analysis::Analysis,
        saved::versions::{Unreadable, write},
    },
    text::{board::names::square_name, puzzles::classic::note},
};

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
fn meets_goal(attempt: ClassicAttempt, square: Square) -> bool {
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

fn try_every_move(attempt: ClassicAttempt) {
    let legal = attempt.round().position().open_squares();
    assert!(!legal.filter(|square| meets_goal(attempt, square)).is_empty(), "{attempt:?}");
    for square in legal {
        let played = attempt.play(square).unwrap();
        let answered = played.answered();
        if answered != played {
            let position = played.round().position();
            assert_eq!(plain_value(position, answered.round().last_move().unwrap()), plain_minimax(position));
        }
        let judged = if meets_goal(attempt, square) { attempt.puzzle().start } else { attempt.round() };
        assert_analysis_judges(answered, judged.len() + 1);
        assert_eq!(read(&write(&played)), Ok(answered));
        match (meets_goal(attempt, square), answered.stage()) {
            (true, Stage::Solving) => try_every_move(answered),
            (true, Stage::Solved) => assert!(plain_value(attempt.round().position(), square) >= 0),
            (false, Stage::Refuted) => assert_refutation_is_true(played, answered),
            wrong => panic!("{square:?} in {attempt:?}: {wrong:?}"),
        }
    }
}

fn assert_refutation_is_true(played: ClassicAttempt, answered: ClassicAttempt) {
    assert_eq!(answered.round().len(), played.round().len() + 1);
    let (position, other) = (answered.round().position(), !answered.puzzle().solver());
    let expected = match plain_minimax(position) {
        _ if position.outcome() == Some(Outcome::Win(other)) => format!("{other} wins."),
        _ if has_fork(position.board(), other) => format!("{other} makes a fork"),
        ..0 => format!("{other} can now force a win"),
        0 => format!("Now {other} can get a draw"),
        1.. => "That still wins, but more slowly.".into(),
    };
    let note = note(answered, &Progress::default());
    assert!(note.starts_with(&expected), "{note}");
}

/// Follows the Analyze link, which must speak of the solver's move `number`.
fn assert_analysis_judges(attempt: ClassicAttempt, number: usize) {
    let (analysis, fault) = Analysis::from_query(Classic::default(), Query(&attempt.analysis().to_query()));
    let square = square_name(attempt.round().moves().nth(number - 1).unwrap());
    let said = commentary(analysis);
    assert!(fault.is_none() && said.starts_with(&format!("Move {number}: you played {square}")), "{said}");
    assert_eq!(
        analysis.next_judgement(&review_of(analysis)).unwrap().better.is_empty(),
        attempt.stage() != Stage::Refuted,
        "{said}"
    );
}

#[test]
fn every_move_that_meets_the_goal_is_accepted_and_every_other_refuted() {
    for index in 0..Puzzle::all().len() {
        let attempt = ClassicAttempt::new(index);
        let legal = attempt.round().position().open_squares();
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
    let attempt = ClassicAttempt::new(20);
    let square = attempt.round().position().open_squares().lowest().unwrap();
    let query = format!("Puzzle=21&moves={}", square.digit());
    assert_eq!(linked(&query).round(), attempt.play(square).unwrap().answered().round());
    assert_eq!(ClassicAttempt::from_query(Query("moves=5")), Ok(None));
    for bad in ["puzzle=0", "puzzle=61", "puzzle=one", "puzzle=1&moves=123456789"] {
        assert!(ClassicAttempt::from_query(Query(bad)).is_err(), "{bad}");
    }
}

fn linked(query: &str) -> ClassicAttempt {
    ClassicAttempt::from_query(Query(query)).unwrap().unwrap()
}

/// Plays right moves to the end.
fn solved(mut attempt: ClassicAttempt) -> ClassicAttempt {
    while attempt.stage() == Stage::Solving {
        let right = attempt.round().position().open_squares().filter(|square| meets_goal(attempt, square));
        attempt = attempt.play(right.lowest().unwrap()).unwrap().answered();
    }
    attempt
}

#[test]
fn analysis_never_judges_a_set_up_move() {
    for attempt in (0..Puzzle::all().len()).map(ClassicAttempt::new) {
        let (analysis, _) = Analysis::from_query(Classic::default(), Query(&attempt.analysis().to_query()));
        for shown in 0..=attempt.round().len() {
            assert_eq!(analysis.judgement(&review_of(analysis), shown), None);
            assert!(!commentary(analysis.at(shown)).contains("Move"), "{attempt:?}");
        }
    }
}

#[test]
fn no_part_of_a_solution_in_a_link_earns_progress() {
    for index in 0..Puzzle::all().len() {
        let solution: String =
            solved(ClassicAttempt::new(index)).solvers_moves().map(Square::digit).collect();
        for given in 0..=solution.len() {
            let attempt = solved(linked(&format!("puzzle={}&moves={}", index + 1, &solution[..given])));
            let reloaded: ClassicAttempt = read(&write(&attempt)).unwrap();
            assert_eq!((reloaded.stage(), reloaded.earns_progress()), (Stage::Solved, given == 0));
            assert_eq!(note(reloaded, &Progress::default()).contains("from a link"), given > 0);
        }
    }
}

#[test]
fn a_finished_set_is_announced() {
    let mut progress = Progress::default();
    let notes = (0..Puzzle::all().len()).map(|index| {
        progress.add(Puzzle::all()[index]);
        note(solved(ClassicAttempt::new(index)), &progress)
    });
    assert_eq!(
        notes.filter(|note| note.starts_with("You have")).collect::<Vec<_>>(),
        [
            "You have finished the set: all 15 of “Block”.",
            "You have finished the set: all 15 of “Win in 2”.",
            "You have finished the set: all 15 of “Avoid fork”.",
            "You have solved all 60 puzzles. Well played!",
        ]
    );
}

#[test]
fn only_a_link_to_another_puzzle_or_with_moves_replaces_an_attempt() {
    let left = ClassicAttempt::new(0).play(square(7)).unwrap().answered();
    assert_eq!(left.or_linked(linked("puzzle=1")), left);
    for other in [linked("puzzle=2"), linked("puzzle=1&moves=6")] {
        assert_eq!(left.or_linked(other), other);
    }
}

#[test]
fn attempt_version_1() {
    let fixture = include_str!("../../../fixtures/attempt-v1.json").trim();
    let attempt = ClassicAttempt::new(0).play(square(7)).unwrap().answered();
    assert_eq!(read(fixture), Ok(attempt));
    assert_eq!(write(&attempt), fixture);
    for (good, bad) in
        [("\"puzzle\":1", "\"puzzle\":0"), ("\"puzzle\":1", "\"puzzle\":61"), ("7", "1"), ("7", "79")]
    {
        assert_eq!(read::<ClassicAttempt>(&fixture.replace(good, bad)), Err(Unreadable::Damaged), "{bad}");
    }
}
