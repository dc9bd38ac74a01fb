//! The daily puzzle's dates, tries and streak.

use engine::forced::winning_moves;
use rules::Rules;

use super::{formats::assert_format, support::read};
use crate::{
    state::{
        links::query::Query,
        puzzles::{
            attempt::Stage,
            daily::{
                attempt::{DailyAttempt, Unfinished},
                calendar::{BadDate, Day},
                results::{Days, LocalDay},
            },
        },
        saved::versions::write,
    },
    text::puzzles::daily::{date, shared},
};

fn solved_on_time(days: &[u32]) -> Days {
    let mut solved = Days::default();
    days.iter().for_each(|&day| solved.solve(Day(day), true));
    solved
}

#[test]
fn the_days_run_from_monday_the_21st() {
    assert_eq!((Day::of(2026, 12, 21), date(Day(0))), (Ok(Day(0)), "Monday 21 December".into()));
    assert_eq!(Day::of(2028, 3, 1).map(|day| day.previous().unwrap().iso()), Ok("2028-02-29".into()));
}

#[test]
fn a_date_is_the_same_however_it_is_typed() {
    let asked = |text: &str| Day::from_query(Query(&format!("date={text}")), Day(20));
    for text in [
        "2027-01-05",
        "2027-1-5",
        "2027/01/05",
        "2027.01.05.",
        "20270105",
        "2027-01-05T23:00",
        "２０２７－１－５",
        "2027–01–05",
    ] {
        assert_eq!(asked(text), Ok(Some(Day(15))), "{text}");
    }
    for text in ["2027-02-30", "05-01-2027", "today", "2027-01", "2027-99999999999-1"] {
        assert_eq!(asked(text), Err(BadDate::Malformed), "{text}");
    }
    assert_eq!(
        [asked("2026-12-20"), asked("2027-01-11")],
        [Err(BadDate::BeforeTheFirst), Err(BadDate::AfterToday)]
    );
}

#[test]
fn a_streak_holds_for_a_day_and_under_a_clock_set_back() {
    let days = solved_on_time(&[1, 3, 4, 5, 400]);
    assert_eq!([3, 5, 6].map(|today| days.streak(Day(today))), [3; 3]);
    let mut days = solved_on_time(&[3, 4, 5]);
    assert_eq!([0, 7].map(|today| days.streak(Day(today))), [3, 0]);
    days.solve(Day(6), false);
    days.solve(Day(4), false);
    assert_eq!((days.streak(Day(7)), days.best_streak(), days.solved()), (0, 3, 4));
}

#[test]
fn right_moves_solve_a_week_and_a_wrong_one_is_refuted_through_any_reload() {
    let reloaded = |attempt: DailyAttempt| {
        read::<DailyAttempt>(&write(&attempt)).ok().filter(|&again| again == attempt).unwrap()
    };
    for mut attempt in (0..7).map(|day| DailyAttempt::new(Day(day), true)) {
        while attempt.stage() == Stage::Solving {
            let position = attempt.round().position();
            let right: Vec<_> = winning_moves(position, attempt.moves_left()).collect();
            if let Some(wrong) = position.legal_moves().find(|place| !right.contains(place)) {
                assert!(
                    attempt.play(wrong).unwrap().has_gone_wrong()
                        && !attempt.play(right[0]).unwrap().has_gone_wrong()
                );
                assert_eq!(reloaded(attempt.play(wrong).unwrap().answered()).stage(), Stage::Refuted);
            }
            attempt = reloaded(reloaded(attempt.play(right[0]).unwrap()).answered());
        }
        assert_eq!((attempt.stage(), attempt.moves_left()), (Stage::Solved, 0));
        assert_eq!(DailyAttempt::new(attempt.day(), true).solved(), attempt);
    }
}

#[test]
fn a_shared_result_gives_nothing_away_and_has_the_streak_as_of_its_day() {
    let mut days = solved_on_time(&[0]);
    days.miss(Day(1));
    days.solve(Day(1), true);
    days.solve(Day(2), true);
    assert_eq!(
        shared(DailyAttempt::new(Day(1), true), &days, "LINK"),
        "Tic Tac Toe daily, 2026-12-22: Vanishing\n🟥🟩 Solved in 2 tries. 2 days in a row.\nLINK"
    );
}

#[test]
fn daily_version_1() {
    let mut days = Days::default();
    days.miss(Day(0));
    days.solve(Day(0), true);
    days.miss(Day(0));
    days.solve(Day(3), false);
    assert_format(include_str!("../../../fixtures/daily-v1.json"), days);
    assert_format(include_str!("../../../fixtures/daily-attempt-v1.json"), DailyAttempt::new(Day(5), true));
    let unfinished = Unfinished { attempt: Some(DailyAttempt::new(Day(5), true)) };
    assert_format(include_str!("../../../fixtures/daily-unfinished-v1.json"), unfinished);
    assert_format(include_str!("../../../fixtures/daily-flight-v1.json"), travelled(&[2], -480, 4, 540));
}

/// Solves those `days` in one time zone, and then comes back on day `back` in another.
fn travelled(days: &[u32], from: i32, back: u32, to: i32) -> Days {
    let mut solved = solved_on_time(days);
    solved.visit(LocalDay { day: Day(days[days.len() - 1]), minutes_east: from });
    solved.visit(LocalDay { day: Day(back), minutes_east: to });
    solved
}

#[test]
fn only_a_date_that_a_flight_east_skipped_leaves_a_streak_unbroken() {
    let mut days = travelled(&[0, 1, 2], -480, 4, 540);
    assert_eq!(days.streak(Day(4)), 3);
    days.solve(Day(4), true);
    assert_eq!(days.streak(Day(4)), 4);
    days.solve(Day(3), false);
    assert_eq!((days.streak(Day(4)), days.best_streak()), (5, 5));
    for (from, back, to) in [(0, 4, 0), (0, 4, 60), (540, 4, -480), (-480, 5, 540), (i32::MIN, 900, i32::MAX)]
    {
        assert_eq!(travelled(&[0, 1, 2], from, back, to).streak(Day(back)), 0, "{from} to {to}");
    }
}

#[test]
fn a_wrong_move_far_from_the_action_is_answered_where_the_win_was() {
    let attempt = DailyAttempt::new(Day(5), true);
    let start = attempt.round().position();
    let answer =
        attempt.play(rules::Grid::place_named(start, "a1").unwrap()).unwrap().answered().round().last_move();
    assert_eq!(answer, engine::forced::winning_moves(start, 4).next());
}
