//! What the daily puzzle's page says.

use rules::{Outcome, Rules};

use crate::{
    state::puzzles::{
        attempt::Stage,
        daily::{
            attempt::DailyAttempt,
            calendar::{BadDate, Day},
            results::{DayResult, Days},
        },
    },
    text::{
        games::game_name,
        sentence::{fill, in_a_row},
        words::Words,
    },
};

pub const COPIED: &str = "Result copied.";
pub const YESTERDAYS_WAITS: &str =
    "This is today’s puzzle. Earlier goes back to yesterday’s, as you left it.";
pub const WRONG_CLOCK: &str =
    "This device’s date is before the first daily puzzle, on 21 December 2026. Here is that one.";
pub const NO_EARLIER: &str = "This is the first daily puzzle.";
pub const NO_LATER: &str = "The next puzzle comes tomorrow.";
/// More would not be a short result.
const MOST_MISSES_DRAWN: usize = 9;

pub fn bad_date(fault: BadDate) -> &'static str {
    match fault {
        BadDate::Malformed => {
            "That link doesn’t work: “date” must be a date such as 2026-12-22. Here is today’s puzzle."
        }
        BadDate::BeforeTheFirst => {
            "There is no puzzle before the first, on 21 December 2026. Here is today’s."
        }
        BadDate::AfterToday => "That day hasn’t come yet. Here is today’s puzzle.",
    }
}

/// "Saturday 26 December"
pub fn date(day: Day) -> String {
    let date = day.date();
    let slots = [
        ("weekday", &*date.weekday().to_string()),
        ("day", &date.day().to_string()),
        ("month", &date.month().to_string()),
    ];
    fill("{weekday} {day} {month}", &slots)
}

pub fn headline(attempt: DailyAttempt) -> String {
    let sentence = match (attempt.stage(), attempt.moves_left()) {
        (Stage::Solved, _) => "Solved!",
        (Stage::Refuted, _) => "Not that one.",
        (Stage::Waiting, _) => "Computer’s turn.",
        (Stage::Solving, 1) => "Win with this move.",
        (Stage::Solving, _) => "Win in {count} moves.",
    };
    fill(sentence, &[("count", &attempt.moves_left().to_string())])
}

pub fn note(attempt: DailyAttempt, days: &Days, today: Day) -> String {
    let (position, solver, result) = (attempt.round().position(), attempt.solver(), days.of(attempt.day()));
    let sentence = match (attempt.stage(), position.outcome(), attempt.moves_left()) {
        (Stage::Waiting, ..) => return String::new(),
        (Stage::Solving, ..) if !attempt.is_fresh() => "Good. Keep going.",
        (Stage::Solving, ..) if result.solved => "You have solved this one. You are {solver}.",
        (Stage::Solving, ..) if result.skipped => {
            "You are {solver}. Your journey skipped this day, so it still counts."
        }
        (Stage::Solving, ..) if !attempt.is_on_time(today) => {
            "You are {solver}. An earlier day doesn’t add to your streak."
        }
        (Stage::Solving, ..) => "You are {solver}.",
        (Stage::Solved, ..) if attempt.day() >= today => "Come back tomorrow for the next one.",
        (Stage::Solved, ..) if days.of(today).solved => "",
        (Stage::Solved, ..) => "Today’s puzzle is still to play.",
        (Stage::Refuted, Some(Outcome::Win(_)), _) => "{other} wins with that answer.",
        (Stage::Refuted, Some(Outcome::Draw), _) => "The round ends in a draw.",
        (Stage::Refuted, None, 0) => "That was your last move, and it didn’t win.",
        (Stage::Refuted, None, 1) => "After {other}’s answer, your last move can’t win.",
        (Stage::Refuted, None, _) => "After {other}’s answer, there is no win in your {count} moves left.",
    };
    let count = attempt.moves_left().to_string();
    let own =
        fill(sentence, &[("solver", solver.letter()), ("other", (!solver).letter()), ("count", &count)]);
    let is_overtaken = attempt.is_current() && attempt.day() < today && !days.of(today).solved;
    let own = in_a_row(&[
        &own,
        if is_overtaken && attempt.stage() != Stage::Solved { "Today’s puzzle is ready too." } else { "" },
    ]);
    match attempt.stage() {
        Stage::Solving if attempt.is_fresh() => in_a_row(&[&own, rule(position), &position.note()]),
        Stage::Solving => in_a_row(&[&own, &position.note()]),
        Stage::Solved => in_a_row(&[&tries(result), &own]),
        _ => own,
    }
}

/// Ultimate's twist is too long to stand beside a puzzle's own words.
fn rule(position: rules::Variant) -> &'static str {
    if matches!(position, rules::Variant::Ultimate(_)) {
        "Win three boards in a row."
    } else {
        position.twist()
    }
}

fn tries(result: DayResult) -> String {
    let sentence = if result.misses == 0 { "Solved at the first try." } else { "Solved at try {number}." };
    fill(sentence, &[("number", &result.misses.saturating_add(1).to_string())])
}

/// It names no move.
pub fn shared(attempt: DailyAttempt, days: &Days, link: &str) -> String {
    let result = days.of(attempt.day());
    let streak = Some(days.streak_until(attempt.day())).filter(|&streak| streak > 1 && result.on_time);
    let streak = streak
        .map(|streak| fill("{count} days in a row.", &[("count", &streak.to_string())]))
        .unwrap_or_default();
    let marks = "🟥".repeat(MOST_MISSES_DRAWN.min(result.misses as usize)) + "🟩";
    let slots = [("date", &*attempt.day().iso()), ("game", &game_name(attempt.round().position()))];
    [&*fill("Tic Tac Toe daily, {date}: {game}", &slots), &in_a_row(&[&marks, &tries(result), &streak]), link]
        .join("\n")
}
