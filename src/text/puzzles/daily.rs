//! What the daily puzzle's page says.

use rules::{Outcome, Rules};

use super::attempt;
use crate::{
    state::puzzles::{
        attempt::Stage,
        daily::{
            attempt::DailyAttempt,
            calendar::{BadDate, Day},
            results::{DayResult, Days},
        },
    },
    text::{cast::Cast, lists::in_a_row, messages::t, words::Words},
};

/// More would not be a short result.
const MOST_MISSES_DRAWN: usize = 9;

pub fn bad_date(fault: BadDate) -> String {
    match fault {
        BadDate::Malformed => t!(daily_date_malformed),
        BadDate::BeforeTheFirst => t!(daily_date_too_early),
        BadDate::AfterToday => t!(daily_date_too_late),
    }
}

/// "Saturday 26 December"
pub fn date(day: Day) -> String {
    let date = day.date();
    t!(
        daily_date,
        weekday = date.weekday().number_from_monday(),
        day = date.day(),
        month = u8::from(date.month())
    )
}

pub fn headline(attempt: DailyAttempt) -> String {
    match attempt.stage() {
        Stage::Waiting => t!(turn, player = "computer"),
        stage => attempt::headline(stage).unwrap_or_else(|| t!(daily_task, moves = attempt.moves_left())),
    }
}

pub fn note(attempt: DailyAttempt, days: &Days, today: Day) -> String {
    let (position, solver, result) = (attempt.round().position(), attempt.solver(), days.of(attempt.day()));
    let cast = Cast::against(Some(!solver));
    let is_behind = attempt.day() < today && !days.of(today).solved;
    let newer = if is_behind && attempt.is_current() { t!(daily_today_ready) } else { String::new() };
    match (attempt.stage(), position.outcome()) {
        (Stage::Waiting, _) => String::new(),
        (Stage::Solving, _) if !attempt.is_fresh() => {
            in_a_row([t!(puzzle_keep_going), newer, position.note(&cast)])
        }
        (Stage::Solving, _) => {
            let start = match result {
                DayResult { solved: true, .. } => t!(daily_start_solved, solver),
                DayResult { skipped: true, .. } => t!(daily_start_skipped, solver),
                _ if attempt.is_on_time(today) => t!(daily_start, solver),
                _ => t!(daily_start_late, solver),
            };
            in_a_row([start, newer, position.aim(), position.note(&cast)])
        }
        (Stage::Solved, _) if attempt.day() >= today => in_a_row([tries(result), t!(daily_come_back)]),
        (Stage::Solved, _) if is_behind => in_a_row([tries(result), t!(daily_today_to_play)]),
        (Stage::Solved, _) => tries(result),
        (Stage::Refuted, Some(Outcome::Win(_))) => in_a_row([t!(daily_other_wins, other = !solver), newer]),
        (Stage::Refuted, Some(Outcome::Draw)) => in_a_row([t!(daily_drawn), newer]),
        (Stage::Refuted, None) => {
            in_a_row([t!(daily_no_win, moves = attempt.moves_left(), other = !solver), newer])
        }
    }
}

fn tries(result: DayResult) -> String {
    t!(daily_tries, tries = result.misses.saturating_add(1))
}

/// It names no move.
pub fn shared(attempt: DailyAttempt, days: &Days, link: &str) -> String {
    let result = days.of(attempt.day());
    let streak = Some(days.streak_until(attempt.day())).filter(|&streak| streak > 1 && result.on_time);
    let streak = streak.map(|days| t!(daily_shared_streak, days)).unwrap_or_default();
    let marks = "🟥".repeat(MOST_MISSES_DRAWN.min(result.misses as usize)) + "🟩";
    let title =
        t!(daily_shared, date = attempt.day().iso(), game = attempt.round().position().name_with_board());
    [
        &title,
        &in_a_row([marks, t!(daily_shared_tries, tries = result.misses.saturating_add(1)), streak]),
        link,
    ]
    .join("\n")
}
