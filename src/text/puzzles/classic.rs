//! What the Puzzles page says.

use engine::{
    Prospect, Verdict,
    classic::{Goal, PER_GOAL, Puzzle},
};
use rules::{Outcome, Rules};

use super::attempt;
use crate::{
    state::puzzles::{attempt::Stage, classic::ClassicAttempt, progress::Progress},
    text::messages::t,
};

pub fn goal_id(goal: Goal) -> &'static str {
    match goal {
        Goal::Block => "block",
        Goal::WinInTwo => "win-in-two",
        Goal::AvoidFork => "avoid-fork",
        Goal::WinInThree => "win-in-three",
    }
}

pub fn headline(attempt: ClassicAttempt) -> String {
    let goal = attempt.puzzle().goal;
    attempt::headline(attempt)
        .or_else(|| attempt::countdown(attempt, goal.moves_to_win()?))
        .unwrap_or_else(|| t!(goal_task, goal = goal_id(goal)))
}

/// A dot's accessible name.
pub fn dot(number: usize, is_solved: bool) -> String {
    if is_solved { t!(progress_dot_solved, number) } else { t!(progress_dot, number) }
}

pub fn note(attempt: ClassicAttempt, progress: &Progress) -> String {
    match attempt.stage() {
        Stage::Solving if attempt.is_fresh() => {
            t!(
                puzzle_start,
                number = attempt.index() % PER_GOAL + 1,
                all = PER_GOAL,
                solver = attempt.solver()
            )
        }
        Stage::Solving => t!(puzzle_keep_going),
        Stage::Waiting => String::new(),
        Stage::Solved if attempt.is_shown() => attempt::solution(attempt),
        Stage::Solved => success(attempt, progress),
        Stage::Refuted => refutation(attempt),
    }
}

fn success(attempt: ClassicAttempt, progress: &Progress) -> String {
    match attempt.puzzle().goal {
        _ if !attempt.earns_progress() => t!(puzzle_from_a_link),
        _ if progress.count(None) == Puzzle::all().len() => t!(puzzle_all_solved, all = Puzzle::all().len()),
        goal if progress.count(Some(goal)) == PER_GOAL => {
            t!(puzzle_set_solved, all = PER_GOAL, goal = goal_id(goal))
        }
        goal => t!(goal_met, goal = goal_id(goal), other = !attempt.solver()),
    }
}

/// What went wrong, seen after the computer's answer.
fn refutation(attempt: ClassicAttempt) -> String {
    let (position, other) = (attempt.round().position(), !attempt.solver());
    match (position.outcome(), Prospect::best(position).map(|best| best.verdict)) {
        (Some(Outcome::Win(_)), _) => t!(puzzle_other_wins, other),
        _ if position.is_forked() => t!(puzzle_other_forks, other),
        (_, Some(Verdict::Loss)) => t!(puzzle_other_forces, other),
        (_, Some(Verdict::Win)) => t!(puzzle_too_slow, goal = goal_id(attempt.puzzle().goal)),
        _ => t!(puzzle_other_draws, other),
    }
}

pub fn summary(progress: &Progress, current: Puzzle) -> String {
    match (progress.count(None), Puzzle::all().len()) {
        (solved, all) if solved == all => t!(progress_all, all),
        (solved, all) if progress.has(current) => t!(progress_with_this, solved, all),
        (solved, all) => t!(progress_so_far, solved, all),
    }
}
