//! Stored formats. A fixture never changes: every later release must still open it.

use std::fmt::Debug;

use engine::{Opponent, classic::Puzzle};
use reference::round;
use rules::{Classic, Grid, Mark};
use serde::Deserialize;

use super::support::{FRIENDS, read, variant};
use crate::state::{
    conventions::Conventions,
    online::seats::{RoomSeat, Seats},
    play::{
        players::{Mode, Players},
        score::{Career, Score},
        table::{Action, Occasion, Table},
    },
    puzzles::progress::Progress,
    saved::{
        formats::{Format, Saved},
        settings::Settings,
        versions::{Nothing, Unreadable, Versioned, write},
    },
};

pub fn assert_format<T: Saved + PartialEq + Debug>(fixture: &str, value: T) {
    assert_eq!(read(fixture).as_ref(), Ok(&value));
    assert_eq!(write(&value), fixture.trim());
}

/// For a format whose second version reads its first.
pub fn assert_formats<T: Saved + PartialEq + Debug>([first, second]: [&str; 2], earlier: T, value: T) {
    assert_eq!(read(first), Ok(earlier));
    assert_format(second, value);
}

/// For a value that is the same in a fixture of either version.
macro_rules! assert_versions {
    ($name:literal, $value:expr $(,)?) => {{
        let fixtures = [
            include_str!(concat!("../../../fixtures/", $name, "-v1.json")),
            include_str!(concat!("../../../fixtures/", $name, "-v2.json")),
        ];
        let value = $value;
        $crate::state::tests::formats::assert_formats(fixtures, value, value);
    }};
}
pub(super) use assert_versions;

#[test]
fn score_version_1() {
    let record = Career { wins: 6, losses: 3, draws: 8, streak: 2, best_streak: 4 };
    assert_format(
        include_str!("../../../fixtures/score-v1.json"),
        Score { x: 12, o: 7, draws: 9, record, counted: None },
    );
}

#[test]
fn settings_version_1() {
    let players =
        Players { mode: Mode::Computer, opponent: Opponent::Rulebook, you: Mark::O, is_matched: false };
    let settings = Settings {
        players,
        muted: true,
        shows_scene: false,
        keys_on_board_only: true,
        hides_reactions: false,
    };
    assert_format(include_str!("../../../fixtures/settings-v1.json"), settings);
}

#[test]
fn round_versions_1_and_2() {
    assert_versions!("round", Table::linked(round("519"), FRIENDS));
}

#[test]
fn puzzles_version_1() {
    let mut progress = Progress::default();
    for index in [0, 15, 59, 15] {
        progress.add(Puzzle::all()[index]);
    }
    assert_format(include_str!("../../../fixtures/puzzles-v1.json"), progress);
}

#[test]
fn a_newer_version_is_recognized_whatever_else_it_holds() {
    let json = r#"{ "x": [1.5, {"a": null}], "note": "say \"hi\"", "version": 2 }"#;
    assert_eq!(read::<Score>(json), Err(Unreadable::Newer));
}

#[test]
fn anything_else_is_damaged() {
    let good = include_str!("../../../fixtures/score-v1.json").trim();
    let broken = ["-1", "1.5", "\"12\"", "null", "99999999999"].map(|count| good.replace("12", count));
    let cut_short = (0..good.len()).map(|length| good[..length].to_owned());
    let other = ["null", "[]", "{}", r#"{"version":0}"#, r#"{"version":1}"#].map(String::from);
    let nested = format!(r#"{{"a":{}"#, "[".repeat(1_000_000));
    for json in broken.into_iter().chain(cut_short).chain(other).chain([nested]) {
        assert_eq!(read::<Score>(&json), Err(Unreadable::Damaged), "{json:.80}");
    }
}

#[test]
fn an_impossible_round_is_damaged() {
    let json = include_str!("../../../fixtures/round-v1.json").replace("519", "515");
    assert_eq!(read::<Table<Classic>>(&json), Err(Unreadable::Damaged));
}

#[test]
fn players_versions_1_and_2() {
    let players =
        Players { mode: Mode::Computer, opponent: Opponent::Master, you: Mark::O, is_matched: false };
    assert_versions!("players", players);
}

#[test]
fn round_versions_1_and_2_of_another_game_with_a_replaced_round() {
    let mut table = Table::linked(variant("vanishing", "1524693"), Players::default());
    table.apply(Action::Restart, Occasion::default());
    assert_versions!("vanishing-round", table);
}

#[test]
fn the_round_and_the_score_of_a_game_that_tabs_share() {
    let mut table = Table::linked(variant("big-15-5", "h8-o15"), FRIENDS);
    table.apply(
        Action::Play(table.position().place_at(0)),
        Occasion { id: Some(4_000_000_000), ..Occasion::default() },
    );
    assert_versions!("big-round", table);
    let score = Score { x: 1, counted: Some(4_000_000_000), ..Score::default() };
    assert_format(include_str!("../../../fixtures/big-score-v1.json"), score);
}

#[test]
fn round_versions_1_and_2_keeps_the_last_finished_round_for_its_review() {
    let finished = Table::linked(variant("vanishing", "14253"), FRIENDS);
    let mut table = finished;
    table.apply(Action::Restart, Occasion { at: Some(1_798_243_200), ..Occasion::default() });
    assert_eq!(table.under_review(), Some(finished));
    assert_versions!("vanishing-next-round", table);
}

#[test]
fn rooms_version_1() {
    let (room, secret, game) = ("ACDEF23456GHJ".into(), "0123456789abcdef".into(), "big-15-5".into());
    let mut seats = Seats::default();
    seats.take(&RoomSeat { room, secret, you: Mark::O, game, seen: 1_798_243_200, ..RoomSeat::default() });
    assert_format(include_str!("../../../fixtures/rooms-v1.json"), seats);
}

#[test]
fn person_version_1() {
    let person = protocol::Person { face: "fox".into(), number: 27, name: Some("Ana".into()) };
    assert_format(include_str!("../../../fixtures/person-v1.json"), person);
}

#[test]
fn the_classic_game_keeps_its_keys_and_each_other_game_has_its_own() {
    assert_eq!(Format::Score.key(Classic::default().key_part()), "tictactoe.score");
    assert_eq!(
        Format::Table.key(variant("vanishing", "").position().key_part()),
        "tictactoe.vanishing.round"
    );
}

#[test]
fn an_older_version_goes_through_each_upgrade_step_in_turn() {
    #[derive(Deserialize)]
    struct One {
        wins: u32,
    }
    #[derive(Deserialize)]
    struct Two {
        won: u32,
    }
    #[derive(Debug, PartialEq, Deserialize)]
    struct Three {
        points: u32,
    }
    impl Versioned for One {
        type Previous = Nothing;
        fn upgrade(previous: Nothing) -> Self {
            match previous {}
        }
    }
    impl Versioned for Two {
        type Previous = One;
        fn upgrade(One { wins }: One) -> Self {
            Self { won: wins }
        }
    }
    impl Versioned for Three {
        type Previous = Two;
        fn upgrade(Two { won }: Two) -> Self {
            Self { points: won * 3 }
        }
    }
    for json in [r#"{"version":1,"wins":2}"#, r#"{"version":2,"won":2}"#, r#"{"version":3,"points":6}"#] {
        assert_eq!(read(json), Ok(Three { points: 6 }), "{json}");
    }
    assert_eq!(read::<Three>(r#"{"version":1,"won":2}"#), Err(Unreadable::Damaged));
    assert_eq!(read::<Three>(r#"{"version":4,"points":6}"#), Err(Unreadable::Newer));
}
