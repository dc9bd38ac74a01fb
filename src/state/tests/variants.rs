//! The links and the shared rounds of the games beside the classic one.

use engine::{Opponent, dice};
use rand::seq::IndexedRandom;
use rules::{Grid, Mark, Round, Rules, Variant};

use super::support::{FRIENDS, variant};
use crate::{
    state::{
        links::{
            query::{Query, typed_place},
            table_links::{self, round_query},
        },
        play::{
            players::Players,
            score::Score,
            table::{Action, Event, Occasion, Table},
        },
        review::analysis::Analysis,
    },
    text::links,
};

fn open(id: &str, query: &str) -> Result<Round<Variant>, String> {
    let game = Variant::from_setup(id).unwrap();
    let (table, fault) = table_links::open(game, Query(query), Players::default());
    fault.map_or(Ok(table.round()), |fault| Err(links::fault(game, &fault)))
}

#[test]
fn moves_are_read_with_any_separator_or_none_in_any_case() {
    for (setup, clean, pasted) in [
        ("vanishing", "1-2-3", ["moves=123&vs=Master", "moves=1+->+2+->+3", "moves=１２３."]),
        ("ultimate", "55-53-35", ["moves=555335", "moves=55,+53,+35)", "MOVES=55%E2%80%9353_35"]),
        (
            "big-15-5",
            "h1-h10-o15",
            ["size=15&moves=h1h10o15", "moves=H1+H10+O15&amp;size=15!", "size%3D15%26moves%3Dｈ１,h10,o15"],
        ),
    ] {
        for query in pasted {
            assert_eq!(open(setup.split('-').next().unwrap(), query), Ok(variant(setup, clean)), "{query}");
        }
    }
}

#[test]
fn a_big_boards_line_follows_its_size_unless_it_is_given() {
    for (query, setup) in [
        ("", "big-10-5"),
        ("size=6", "big-6-4"),
        ("size=7", "big-7-5"),
        ("line=4", "big-10-4"),
        ("size=5&line=5", "big-5-5"),
    ] {
        assert_eq!(open("big", query).unwrap().position().setup(), setup);
    }
    assert_eq!(open("ultimate", "size=99&line=1"), Ok(variant("ultimate", "")));
}

#[test]
fn a_bad_link_names_the_move_and_the_cause() {
    for (id, query, cause) in [
        ("ultimate", "moves=55-52-25-54-45-51-53", "move 7, 53: X must play in the top left board."),
        ("ultimate", "moves=37-73-35-53-33-31", "move 6, 31: the top right board is closed."),
        ("ultimate", "moves=55-5-35", "move 2, 5: a move is two digits"),
        ("ultimate", "moves=5550", "move 2, 50: a move is two digits"),
        ("big", "moves=e5-k11", "move 2, k11: a board of 10×10 has no such square."),
        ("big", "size=4&moves=a1a1", "move 2 plays square a1, which is already taken."),
        ("big", "size=16", "“size” must be a number from 4 to 15."),
        ("big", "size=99999999999999999999999", "“size” must be a number from 4 to 15."),
        ("big", "size=4&line=5", "“line” can only be 4 here."),
        ("big", "line=6", "“line” must be a number from 4 to 5."),
        ("vanishing", "moves=1-4-2-5-6-9-1", "move 7 plays square 1, which is already taken"),
        ("vanishing", "vs=perfect", "“vs” must be human, easy, casual, sharp or master"),
        ("vanishing", &format!("moves={}", "1".repeat(2_001)), "too long (over 2000 characters)"),
    ] {
        let message = open(id, query).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_typed_move_may_have_capitals_spaces_and_wide_forms() {
    let board = variant("big-15-5", "").position();
    for text in ["h8", "H8", " h 8 ", "h-8", "Ｈ８", "h8.", "h08"] {
        assert_eq!(
            typed_place(board, text).map(|place| board.move_name(place)).as_deref(),
            Some("h8"),
            "{text}"
        );
    }
    assert_eq!(["", "8h", "h", "p1", "h16", "é8"].map(|text| typed_place(board, text)), [None; 6]);
}

#[test]
fn a_whole_round_of_any_game_goes_to_its_review_and_back_to_play() {
    let players = Players { opponent: Opponent::Master, you: Mark::O, ..Players::default() };
    for (seed, setup) in (0..).zip(["ultimate", "big-15-5", "big-5-5", "vanishing", "reverse"]) {
        let (mut round, mut dice) = (Round::of(Variant::from_setup(setup).unwrap(), Mark::O), dice(seed));
        while let Some(&place) = round.position().legal_moves().collect::<Vec<_>>().choose(&mut dice) {
            round = round.play(place).unwrap();
        }
        let game = Variant::from_setup(round.position().id()).unwrap();
        let (analysis, fault) =
            Analysis::from_query(game, Query(&round_query(&Table::linked(round, players))));
        assert_eq!((analysis.round(), analysis.computer_at(1), fault), (round, Some(Mark::X), None));
        assert_eq!(Analysis::from_query(game, Query(&analysis.to_query())).0, analysis);
        let (table, _) = table_links::open(game, Query(&analysis.at(3).play_on_query()), FRIENDS);
        assert_eq!((table.round(), table.players()), (round.up_to(3), players));
    }
}

#[test]
fn a_new_round_keeps_its_board_and_a_bare_size_keeps_the_players() {
    let (mut table, _) = table_links::open(Variant::from_setup("big").unwrap(), Query("size=15"), FRIENDS);
    assert_eq!(table.players(), FRIENDS);
    for action in [Action::Restart, Action::ChangePlayers(Players::default())] {
        assert_eq!(table.apply(action, Occasion::default()), Event::Started);
        assert_eq!(table.position().setup(), "big-15-5");
    }
}

#[test]
fn a_round_that_ends_in_two_tabs_scores_once_and_its_replay_scores_again() {
    let round = variant("big-4-4", "a1-a2-b1-b2-c1-c2");
    let (mut table, mut score) = (Table::new(round.position(), FRIENDS), Score::default());
    for id in 1..=2 {
        table.apply(
            Action::Open(round, FRIENDS, Default::default()),
            Occasion { id: Some(id), ..Occasion::default() },
        );
        let mut tabs = [table; 2];
        for tab in &mut tabs {
            let Event::Ended(result) =
                tab.apply(Action::Play(round.position().place_at(3)), Occasion::default())
            else {
                panic!("{tab:?}")
            };
            score.count(result);
        }
        assert_eq!(score.x, id);
        table = tabs[0];
    }
}

#[test]
fn the_halves_of_a_name_may_stand_apart() {
    assert_eq!(variant("ultimate", "5-5 5-3, 3/1"), variant("ultimate", "55-53-31"));
    assert_eq!(variant("big-15-5", "h 8, i-10 a1"), variant("big-15-5", "h8-i10-a1"));
}
