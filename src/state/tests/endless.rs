//! Levels in links and storage, ratings, and the endless puzzles.

use std::collections::HashSet;

use engine::{Opponent, Verdict, forced::Puzzle, stock::Stock};
use rules::{Grid, Variant};

use super::{
    formats::{assert_format, assert_formats, assert_versions},
    support::read,
};
use crate::state::{
    conventions::Conventions,
    links::{query::Query, table_links::open},
    play::{players::Players, ratings::Ratings},
    puzzles::{
        attempt::{Help, Stage},
        daily::{attempt::DailyAttempt, calendar::Day, results::Days},
        stock::{EndlessAttempt, EndlessProgress, Stocked},
    },
    saved::{
        backup::Backup,
        merge::Side,
        player_data::{GameData, PlayerData},
        versions::{Unreadable, write},
    },
};

const NOW: u32 = 1_798_243_200;

fn game(setup: &str) -> Variant {
    Variant::from_setup(setup).unwrap()
}

fn stock(setup: &str) -> Stock {
    Stock::of(game(setup)).unwrap()
}

fn ratings() -> Ratings {
    let mut ratings = Ratings::default();
    ratings.count(game("big-15-5"), Opponent::Level(1), Verdict::Win, NOW, Some(7));
    for _tab in 0..2 {
        ratings.count(game("big-6-4"), Opponent::Easy, Verdict::Draw, NOW + 60, Some(8));
    }
    ratings
}

fn practice() -> EndlessProgress {
    let mut practice = EndlessProgress::default();
    for (number, verdict) in [(1, Some(Verdict::Loss)), (2, None), (1, Some(Verdict::Win))] {
        practice.meet(stock("ultimate"), number, verdict, NOW);
    }
    practice
}

#[test]
fn a_link_names_a_level_by_its_number_or_its_name_and_only_large_boards_have_ten() {
    let players = |setup, query| {
        let (table, fault) = open(game(setup), Query(query), Players::first(game(setup).ladder()));
        fault.is_none().then(|| (table.players().opponent, table.players().is_matched))
    };
    for (number, &level) in Opponent::NUMBERS.iter().zip(Opponent::TEN) {
        assert_eq!(players("ultimate", format!("vs={number}").leak()), Some((level, false)));
    }
    assert_eq!(players("big", "vs=Master"), players("big", "vs=10"));
    assert_eq!(players("big", "moves=h8"), Some((Opponent::Sharp, false)));
    for query in ["", "size=15", "vs=auto"] {
        assert_eq!(players("big", query), Some((Opponent::Level(1), true)), "{query}");
    }
    assert_eq!(players("vanishing", ""), Some((Opponent::Sharp, false)));
    for (setup, query) in [("big", "vs=0"), ("big", "vs=11"), ("vanishing", "vs=2"), ("vanishing", "vs=auto")]
    {
        assert_eq!(players(setup, query), None, "{setup} {query}");
    }
}

#[test]
fn the_stored_formats_open() {
    let players = Players { opponent: Opponent::Level(7), is_matched: true, ..Players::default() };
    assert_versions!("players-with-level", players);
    assert_formats(
        [include_str!("../../../fixtures/rating-v1.json"), include_str!("../../../fixtures/rating-v2.json")],
        ratings(),
        ratings(),
    );
    let carrying = include_str!("../../../fixtures/practice-v2.json");
    assert_formats(
        [include_str!("../../../fixtures/practice-v1.json"), carrying],
        practice(),
        read(carrying).unwrap(),
    );
    assert_eq!(read::<EndlessProgress>(carrying).unwrap().rating.course()[0], 900);
    assert_eq!(read::<EndlessProgress>(&carrying.replace("900", "9000")), Err(Unreadable::Damaged));

    let stored = include_str!("../../../fixtures/practice-attempt-v1.json");
    let hinted = EndlessAttempt::at(Stocked::new(3, Puzzle::read("vanishing 1 1425").unwrap())).hinted();
    assert_format(stored, hinted.play(hinted.hint().unwrap()).unwrap());
    for (good, bad) in
        [("vanishing 1 1425", "big-15-5 4 h8"), ("vanishing 1", "vanishing 40"), (r#""3""#, r#""1""#)]
    {
        assert_eq!(read::<EndlessAttempt>(&stored.replace(good, bad)), Err(Unreadable::Damaged), "{bad}");
    }
}

#[test]
fn a_backup_carries_ratings_and_puzzles_and_restoring_it_twice_adds_them_once() {
    let chosen = Some(Players::default());
    let big =
        GameData { ratings: ratings(), practice: practice(), chose_default: true, ..GameData::empty("big") };
    let file = write(&Backup::new(PlayerData { games: vec![big], ..PlayerData::default() }, NOW));
    let incoming = Backup::read(&file, file.len()).unwrap().data;
    let once = PlayerData::default().merged(&incoming, |_| Side::Here);
    let restored = once.of(game("big"));
    assert_eq!(
        (restored.ratings.len(), restored.practice.clone(), restored.chosen_players()),
        (2, practice(), chosen)
    );
    assert!(restored.ratings.on(game("big-10-5")).value() > restored.ratings.on(game("big-5-4")).value());
    assert_eq!(once.merged(&incoming, |_| Side::Here), once);
    assert!(once.without(&incoming).games.is_empty());
}

#[test]
fn no_puzzle_repeats_until_the_stock_is_spent_and_they_follow_the_rating() {
    for stock in Stock::all() {
        let (mut practice, mut served) = (EndlessProgress::default(), Vec::new());
        for luck in 0..u32::from(stock.count()) + 2 {
            served.push(practice.next(stock, luck * 7919));
            practice.meet(stock, served[served.len() - 1], Some(Verdict::Win), NOW);
        }
        let (first_time, again) = served.split_at(stock.count().into());
        assert_eq!(first_time.iter().collect::<HashSet<_>>().len(), first_time.len());
        assert_eq!(again, &first_time[..2]);
        assert_eq!(stock.rating(served[0]), stock.rating(1));
        assert!(stock.rating(served[20]) > stock.rating(1));
        assert_eq!(practice.rating.len(), first_time.len());
    }
}

#[test]
fn a_hint_is_a_right_move_and_a_shown_solution_plays_itself_and_wins_nothing() {
    for day in 0..7 {
        let hinted = DailyAttempt::new(Day(day), true).hinted();
        let played = hinted.play(hinted.hint().unwrap()).unwrap();
        assert_eq!((played.has_gone_wrong(), played.hint(), played.help), (false, None, Some(Help::Hint)));

        let mut shown = played.shown();
        assert!(shown.is_fresh() && shown.play(shown.round().position().place_at(0)).is_err());
        for _ in 1..2 * shown.moves_left() {
            assert_eq!(read(&write(&shown)), Ok(shown));
            shown = shown.answered();
        }
        assert_eq!((shown.stage(), shown.verdict()), (Stage::Solved, None));
    }
}

#[test]
fn help_keeps_a_day_out_of_the_streak_unless_it_was_solved_already() {
    let mut days = Days::default();
    days.solve(Day(0), true);
    days.take_help(Day(0));
    days.take_help(Day(1));
    let mut elsewhere = Days::default().merged(&days);
    for days in [&mut days, &mut elsewhere] {
        days.solve(Day(1), true);
        assert_eq!((days.solved(), days.best_streak(), days.of(Day(0)).helped), (2, 1, false));
    }
}
