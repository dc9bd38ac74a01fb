//! What a lesson says.

use rules::{Mark, Outcome, Rules, Square, Variant};

use super::{
    board::{BoardWords, names::PlaceName},
    cast::Cast,
    lists::in_a_row,
    messages::t,
    puzzles::attempt,
    words::Words,
};
use crate::state::{
    conventions::Conventions,
    lessons::{
        aim::Aim,
        exercise::{Exercise, LessonAttempt},
        learned::MOST_STARS,
        path::Lesson,
    },
    puzzles::attempt::Stage,
};

pub fn title(lesson: &Lesson) -> String {
    t!(lesson_title, lesson = lesson.id)
}

pub fn stars(stars: usize) -> String {
    t!(lesson_stars, stars, all = MOST_STARS)
}

pub fn step(exercise: Exercise) -> String {
    t!(lesson_step, number = exercise.number, all = exercise.lesson.tasks.len())
}

pub fn headline(attempt: LessonAttempt) -> String {
    match attempt.stage() {
        Stage::Solved if attempt.problem.is_idea() => t!(lesson_now_you),
        _ if attempt.problem.is_idea() => t!(lesson_watch),
        Stage::Solved if attempt.problem.ends_lesson => t!(lesson_done),
        Stage::Solved => t!(lesson_right),
        _ if attempt.has_gone_wrong() => t!(puzzle_refuted),
        _ => match attempt.problem.task.aim {
            Aim::Win(moves) => attempt::countdown(attempt, moves),
            _ => None,
        }
        .unwrap_or_else(|| t!(lesson_task, kind = attempt.problem.task.kind)),
    }
}

pub fn onward(attempt: LessonAttempt, by: &str) -> String {
    let Exercise { lesson, ends_lesson, .. } = attempt.problem;
    match attempt.stage() {
        Stage::Solved if !ends_lesson => t!(lesson_go_on, by),
        Stage::Solved if lesson.following().is_some() => t!(lesson_to_next, by),
        Stage::Solved => t!(lesson_to_puzzles, by),
        stage => attempt::onward(stage, true, by),
    }
}

/// `earned` counts the lesson's stars.
pub fn note(attempt: LessonAttempt, earned: usize) -> String {
    let (Exercise { lesson, task, ends_lesson, .. }, position) =
        (attempt.problem, attempt.round().position());
    let where_to_play = || position.note(&Cast::against(position, None));
    let has_lost = position.outcome() == Some(Outcome::Win(Mark::O));
    let made = attempt.solvers_moves().count();
    if let Some(place) = attempt.hint() {
        return t!(lesson_hint, place = position.place(place));
    }
    match attempt.stage() {
        Stage::Solved if ends_lesson => in_a_row([stars(earned), t!(lesson_rule, lesson = lesson.id)]),
        Stage::Solved if attempt.problem.is_idea() => t!(lesson_rule, lesson = lesson.id),
        _ if attempt.problem.is_idea() => t!(lesson_idea, lesson = lesson.id),
        Stage::Solving if attempt.is_fresh() => match task.aim {
            Aim::SendTo(digit) => Square::from_digit(digit)
                .map(|board| t!(lesson_send_to, place = PlaceName::of_board(board)))
                .unwrap_or_default(),
            _ => t!(lesson_tip, kind = task.kind),
        },
        Stage::Solving => in_a_row([t!(puzzle_keep_going), where_to_play()]),
        Stage::Waiting if attempt.has_gone_wrong() => t!(lesson_see_why),
        Stage::Waiting => String::new(),
        Stage::Solved => where_to_play(),
        Stage::Refuted => match position {
            Variant::Ultimate(_) if has_lost => t!(lesson_lost_ultimate),
            _ if has_lost && position.has_stones() => t!(lesson_lost_stones),
            _ if has_lost => t!(lesson_lost),
            Variant::Classic(game) if game.is_forked() => t!(lesson_forked),
            _ if made > 1 && task.aim == Aim::Win(made) => t!(lesson_missed_finish),
            _ => t!(lesson_wrong, kind = task.kind),
        },
    }
}
