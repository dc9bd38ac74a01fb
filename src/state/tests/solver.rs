//! The one puzzle session, over the daily puzzles and the endless ones.

use engine::{forced::Puzzle, stock::Stock};
use rules::{Grid, Rules};

use super::{
    shelf::{Area, Storage},
    support::variant,
};
use crate::{
    state::{
        commands::{PuzzleCommand, Via},
        links::query::Query,
        moment::Moment,
        puzzles::{
            attempt::{Attempt, Stage},
            daily::{calendar::Day, dailies::Dailies},
            endless::Endless,
            solver::{Effect, Input, Solver},
            source::{Notice, Source},
        },
        saved::{formats::Saved, shelf::Kept},
    },
    text::puzzles::endless::note,
};

/// Midnight at the start of the first daily puzzle's day, an hour east of Greenwich.
const FIRST_MIDNIGHT: u32 = 1_797_811_200 - 3600;

fn at(day: u32, hour: u32, minute: u32) -> Moment {
    let seconds = ((day * 24 + hour) * 60 + minute) * 60;
    Moment { ms: f64::from(seconds) * 1000.0, seconds: FIRST_MIDNIGHT + seconds, minutes_east: 60, luck: 0 }
}

/// Makes one move, and lets the computer answer. Gives its cell.
fn try_a_move<P: Source>(solver: &mut Solver<P, Storage>, is_right: bool, now: Moment) -> usize
where
    Attempt<P::Problem>: Saved,
{
    let held = solver.attempt.get();
    let position = held.round().position();
    let place =
        position.legal_moves().find(|&place| held.play(place).unwrap().has_gone_wrong() != is_right).unwrap();
    let cell = position.board().index_of(place);
    solver.update(Input::Choose(cell, Via::Name), now);
    if solver.attempt.get().stage() == Stage::Waiting {
        solver.update(Input::Answer, now);
    }
    cell
}

type Daily = Solver<Dailies<Storage>, Storage>;

fn daily(storage: Storage, now: Moment) -> (Daily, bool) {
    let dailies = Dailies::new(storage);
    let mut solver = Solver::new(dailies.clone(), dailies.first(), storage, None);
    let effects = solver.update(Input::Arrive(Query("")), now);
    (solver, effects.contains(&Effect::Tell(Notice::YesterdayWaits)))
}

/// Gives the streak.
fn solve(solver: &mut Daily, now: Moment) -> u32 {
    while solver.attempt.get().stage() == Stage::Solving {
        try_a_move(solver, true, now);
    }
    solver.source.days.get().streak(solver.source.today)
}

#[test]
fn a_daily_that_was_tried_before_midnight_counts_in_a_new_tab_after_it() {
    for was_right in [true, false] {
        let browser = Area::new();
        try_a_move(&mut daily(browser.new_tab(), at(1, 23, 55)).0, was_right, at(1, 23, 56));
        let (mut later, _) = daily(browser.new_tab(), at(2, 0, 5));
        assert_eq!((later.attempt.get().day(), solve(&mut later, at(2, 0, 5))), (Day(1), 1));
        assert_eq!(daily(browser.new_tab(), at(2, 0, 6)).0.attempt.get().day(), Day(2));
    }
}

#[test]
fn a_daily_that_was_only_studied_stays_and_counts_and_the_new_one_is_offered() {
    let (mut solver, _) = daily(Area::new().new_tab(), at(1, 23, 57));
    solver.update(Input::IntoView(Query("")), at(2, 0, 2));
    assert!(solver.attempt.get().day() == Day(1) && solver.source.offers_today(solver.attempt.get()));
    assert_eq!(solve(&mut solver, at(2, 0, 3)), 1);
}

#[test]
fn later_that_day_todays_comes_first_with_a_word_and_yesterdays_counts_only_until_the_next_midnight() {
    for (day, streak) in [(2, 1), (3, 0)] {
        let browser = Area::new();
        daily(browser.new_tab(), at(1, 20, 0));
        let (mut later, was_told) = daily(browser.new_tab(), at(day, 8, 0));
        assert_eq!((later.attempt.get().day(), was_told), (Day(day), day == 2));
        (1..day).for_each(|_| drop(later.update(Input::Command(PuzzleCommand::Earlier), at(day, 8, 1))));
        assert_eq!(solve(&mut later, at(day, 8, 2)), streak);
    }
}

type Solving = Solver<Endless<Storage>, Storage>;

/// Every puzzle that it fetches is the same win in one.
fn send(solver: &mut Solving, input: Input<'_>, now: Moment) {
    if let [Effect::Fetch(number)] = solver.update(input, now)[..] {
        solver.update(Input::Fetched(number, Puzzle::read("vanishing 1 1425").as_ref()), now);
    }
}

fn endless(storage: Storage) -> Solving {
    let source = Endless::new(Stock::of(variant("vanishing", "").position()).unwrap(), storage);
    let mut solver = Solver::new(source.clone(), source.first(), storage, Some("vanishing"));
    send(&mut solver, Input::Arrive(Query("puzzle=1")), at(0, 0, 0));
    solver
}

fn said(solver: &Solving) -> String {
    note(solver.attempt.get(), &solver.source.practice.get())
}

#[test]
fn a_double_tap_on_next_or_on_a_solved_board_is_one_step() {
    let mut solver = endless(Area::new().new_tab());
    let twice = |solver: &mut Solving, input, first: Moment| {
        [first, Moment { ms: first.ms + 300.0, ..first }]
            .into_iter()
            .for_each(|now| send(solver, input, now));
        (solver.source.practice.get().count(), solver.attempt.get().is_fresh())
    };
    assert_eq!(twice(&mut solver, Input::Command(PuzzleCommand::Next), at(0, 0, 1)), (1, true));
    let cell = try_a_move(&mut solver, true, at(0, 0, 2));
    assert_eq!(twice(&mut solver, Input::Choose(cell, Via::Pointer), at(0, 0, 3)), (2, true));
    assert_eq!(twice(&mut solver, Input::Command(PuzzleCommand::Next), at(0, 0, 4)), (3, true));
}

#[test]
fn what_a_try_did_to_the_rating_is_still_said_after_a_reload_or_a_hint() {
    let storage = Area::new().new_tab();
    let mut solver = endless(storage);
    try_a_move(&mut solver, true, at(0, 0, 1));
    assert!(said(&solver).contains(", up "));
    assert_eq!(said(&endless(storage)), said(&solver));

    let mut solver = endless(Area::new().new_tab());
    try_a_move(&mut solver, false, at(0, 0, 1));
    let rating = solver.source.practice.get().rating.value();
    let news = format!("Your first try counted. Rating {rating}, down {}.", 400 - rating);
    send(&mut solver, Input::Command(PuzzleCommand::Hint), at(0, 0, 2));
    assert!(said(&solver).ends_with(&news), "{}", said(&solver));
    try_a_move(&mut solver, true, at(0, 0, 3));
    assert_eq!(said(&solver), news);
}

#[test]
fn a_missed_puzzle_comes_back_until_it_is_solved_without_a_slip() {
    let mut solver = endless(Area::new().new_tab());
    let mut minute = 0;
    let mut press = |solver: &mut Solving, command| {
        minute += 1;
        send(solver, Input::Command(command), at(0, 1, minute));
        solver.attempt.get().problem.number
    };
    try_a_move(&mut solver, false, at(0, 0, 1));
    press(&mut solver, PuzzleCommand::Retry);
    try_a_move(&mut solver, true, at(0, 0, 2));
    let second = press(&mut solver, PuzzleCommand::Next);
    press(&mut solver, PuzzleCommand::Hint);
    let rating = solver.source.practice.get().rating;
    assert_eq!([0; 3].map(|_| press(&mut solver, PuzzleCommand::Missed)), [1, second, 1]);
    try_a_move(&mut solver, true, at(0, 2, 0));
    assert_eq!([0; 2].map(|_| press(&mut solver, PuzzleCommand::Missed)), [second; 2]);
    assert_eq!(solver.source.practice.get().rating, rating);
}

#[test]
fn a_warm_up_is_a_classic_win_in_two_that_counts_for_nothing_and_leads_to_the_same_daily() {
    for day in 0..15 {
        let (storage, now) = (Area::new().new_tab(), at(day, 9, 0));
        let (mut solver, _) = daily(storage, now);
        let (own, days) = (solver.attempt.get(), solver.source.days.get());
        solver.update(Input::Command(PuzzleCommand::WarmUp), now);
        assert_eq!(solver.attempt.get().round().position().id(), "classic");
        try_a_move(&mut solver, false, now);
        assert_eq!(daily(storage, now).0.attempt.get(), solver.attempt.get());
        solver.update(Input::Command(PuzzleCommand::Retry), now);
        assert_eq!((solve(&mut solver, now), solver.attempt.get().solvers_moves().count()), (0, 2));
        solver.update(Input::Choose(0, Via::Pointer), at(day, 9, 1));
        assert_eq!((solver.attempt.get(), solver.source.days.get()), (own, days));
    }
}
