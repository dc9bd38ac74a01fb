//! What the Puzzles page says.

use engine::{
    Prospect, Verdict,
    classic::{Goal, PER_GOAL, Puzzle},
};
use rules::{Classic, Outcome, Rules};

use crate::{
    state::puzzles::{attempt::Stage, classic::ClassicAttempt, progress::Progress},
    text::sentence::fill,
};

pub fn headline(attempt: ClassicAttempt) -> &'static str {
    match (attempt.stage(), attempt.puzzle().goal) {
        (Stage::Solved, _) => "Solved!",
        (Stage::Refuted, _) => "Not that one.",
        (_, Goal::Block) => "Block the line.",
        (_, Goal::WinInTwo) => "Win in two moves.",
        (_, Goal::AvoidFork) => "Avoid the fork.",
        (_, Goal::WinInThree) => "Win in three moves.",
    }
}

pub fn onward(stage: Stage) -> &'static str {
    match stage {
        Stage::Solved => "Tap the board for the next puzzle.",
        Stage::Refuted => "Tap the board to try again.",
        Stage::Solving | Stage::Waiting => "",
    }
}

/// A dot's accessible name.
pub fn dot(place: usize, is_solved: bool) -> String {
    fill(
        if is_solved { "Puzzle {place}, solved" } else { "Puzzle {place}" },
        &[("place", &place.to_string())],
    )
}

pub fn note(attempt: ClassicAttempt, progress: &Progress) -> String {
    let puzzle = attempt.puzzle();
    let sentence = match attempt.stage() {
        Stage::Solving if attempt.round() == puzzle.start => "Puzzle {place} of {count}. You are {solver}.",
        Stage::Solving => "Good. Keep going.",
        Stage::Waiting => "",
        Stage::Solved => success(attempt, progress),
        Stage::Refuted => refutation(attempt.round().position(), puzzle.goal),
    };
    fill(
        sentence,
        &[
            ("place", &(attempt.index() % PER_GOAL + 1).to_string()),
            ("count", &PER_GOAL.to_string()),
            ("total", &Puzzle::all().len().to_string()),
            ("goal", goal_name(puzzle.goal)),
            ("solver", puzzle.solver().letter()),
            ("other", (!puzzle.solver()).letter()),
        ],
    )
}

fn success(attempt: ClassicAttempt, progress: &Progress) -> &'static str {
    match attempt.puzzle().goal {
        _ if !attempt.earns_progress() => "Moves from a link don’t count. Retry to solve it yourself.",
        _ if progress.count(None) == Puzzle::all().len() => {
            "You have solved all {total} puzzles. Well played!"
        }
        goal if progress.count(Some(goal)) == PER_GOAL => {
            "You have finished the set: all {count} of “{goal}”."
        }
        Goal::Block => "You stopped {other}’s line.",
        Goal::AvoidFork => "{other} has no fork now.",
        Goal::WinInTwo | Goal::WinInThree => "{other} could not stop you.",
    }
}

/// What went wrong, seen after the computer's answer.
fn refutation(position: Classic, goal: Goal) -> &'static str {
    match (position.outcome(), Prospect::best(position).map(|best| best.verdict)) {
        (Some(Outcome::Win(_)), _) => "{other} wins.",
        _ if position.is_forked() => "{other} makes a fork: two ways to win.",
        (_, Some(Verdict::Loss)) => "{other} can now force a win.",
        (_, Some(Verdict::Win)) if goal == Goal::WinInTwo => {
            "That still wins, but more slowly. Win in two moves."
        }
        (_, Some(Verdict::Win)) => "That still wins, but more slowly. Win in three moves.",
        _ => "{other} holds the draw.",
    }
}

pub fn goal_name(goal: Goal) -> &'static str {
    match goal {
        Goal::Block => "Block",
        Goal::WinInTwo => "Win in 2",
        Goal::AvoidFork => "Avoid fork",
        Goal::WinInThree => "Win in 3",
    }
}

pub fn summary(progress: &Progress, current: Puzzle) -> String {
    match (progress.count(None), Puzzle::all().len()) {
        (solved, all) if solved == all => format!("You have solved all {all}. Well played!"),
        (solved, all) if progress.has(current) => format!("{solved} of {all} solved, this one too"),
        (solved, all) => format!("{solved} of {all} solved"),
    }
}
