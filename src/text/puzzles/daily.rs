//! What the daily puzzle's page says.

use super::forced;
use crate::{
    state::puzzles::daily::{
        attempt::DailyAttempt,
        calendar::{BadDate, Day},
        results::{DayResult, Days},
    },
    text::{lists::in_a_row, messages::t, words::Words},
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

pub fn note(attempt: DailyAttempt, days: &Days, today: Day) -> String {
    let (solver, result) = (attempt.solver(), days.of(attempt.day()));
    if attempt.is_warm_up() {
        return forced::note(attempt, t!(daily_warm_up, solver), t!(daily_warmed_up), String::new());
    }
    let is_behind = attempt.day() < today && !days.of(today).solved;
    let start = match result {
        DayResult { solved: true, .. } => t!(daily_start_solved, solver),
        DayResult { helped: true, .. } => in_a_row([t!(forced_start, solver), t!(daily_helped)]),
        DayResult { skipped: true, .. } => t!(daily_start_skipped, solver),
        _ if attempt.is_on_time(today) => t!(forced_start, solver),
        _ => t!(daily_start_late, solver),
    };
    let onward = match () {
        _ if attempt.day() >= today => t!(daily_come_back),
        _ if is_behind => t!(daily_today_to_play),
        _ => String::new(),
    };
    let aside = match () {
        _ if attempt.hint().is_some() && !result.solved => t!(daily_helped),
        _ if is_behind && attempt.is_current() => t!(daily_today_ready),
        _ => String::new(),
    };
    forced::note(attempt, start, in_a_row([tries(result), onward]), aside)
}

fn tries(result: DayResult) -> String {
    if result.helped {
        t!(daily_solved_with_help)
    } else {
        t!(daily_tries, tries = result.misses.saturating_add(1))
    }
}

/// It names no move.
pub fn shared(attempt: DailyAttempt, days: &Days, link: &str) -> String {
    let result = days.of(attempt.day());
    let streak = Some(days.streak_until(attempt.day())).filter(|&streak| streak > 1 && result.on_time);
    let streak = streak.map(|days| t!(daily_shared_streak, days)).unwrap_or_default();
    let marks = "🟥".repeat(MOST_MISSES_DRAWN.min(result.misses as usize))
        + if result.helped { "🟨" } else { "🟩" };
    let how = if result.helped {
        t!(daily_shared_with_help)
    } else {
        t!(daily_shared_tries, tries = result.misses.saturating_add(1))
    };
    let title =
        t!(daily_shared, date = attempt.day().iso(), game = attempt.round().position().name_with_board());
    [&title, &in_a_row([marks, how, streak]), link].join("\n")
}
