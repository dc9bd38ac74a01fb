//! Whose score the cards show, and what becomes of a match across tabs.

use engine::Opponent;
use reference::round;
use rules::{Classic, Mark, Outcome, Rules, Variant};

use super::{
    shelf::Area,
    support::{commentary_with, variant},
    tab::Tab,
};
use crate::{
    state::{
        links::{query::Query, table_links::review_query},
        play::{
            matches::Match,
            players::Seating,
            sitting::{Effect, Input, Order, Question},
            table::Action,
        },
        review::analysis::Analysis,
    },
    text::{history, messages::argument::ISOLATES, play::score},
};

/// Whoever opens it wins.
const WON: &str = "1 4 2 5 3";
const LOST: &str = "1 4 2 5 9 6";

fn classic(browser: Area, query: &str) -> Tab<Classic> {
    Tab::open(browser, Classic::default(), query)
}

fn in_a_match(browser: Area, target: u32) -> Tab<Classic> {
    let mut tab = classic(browser, "vs=human");
    tab.start_match(target);
    tab
}

#[test]
fn the_cards_follow_the_people_and_the_tally_the_marks() {
    let mut tab = classic(Area::new(), "");
    tab.play(&[LOST, "r", WON].join(" "));
    assert_eq!(tab.wins(), [0, 2]);
    tab.send(Input::Seat(Seating::Side(Mark::O)));
    assert_eq!(tab.wins(), [2, 0]);
    assert_eq!(score::cards(&tab.screen()), "Against Sharp: won 0, lost 2, drawn 0.");
    for seating in [Seating::Against(Opponent::Easy), Seating::TwoPlayers] {
        tab.send(Input::Seat(seating));
        assert_eq!((tab.wins(), tab.screen().score.tally()), ([0, 0], [0, 0, 2]));
    }
}

#[test]
fn a_helped_or_linked_round_is_on_the_cards_and_off_the_record_and_practice_is_nowhere() {
    let mut tab = classic(Area::new(), "");
    tab.send(Input::Act(Action::Hint));
    tab.play(WON);
    for query in ["moves=1425", "moves=1425&practice=1"] {
        tab.go_to(query);
        tab.play("3");
    }
    let screen = tab.screen();
    assert_eq!((tab.wins(), screen.score.record.wins, screen.run.length), ([2, 0], 0, 0));
}

#[test]
fn a_link_with_one_move_is_rated_and_one_with_more_is_not() {
    for (moves, rest, is_rated) in [("1", "4 2 5 3", true), ("1-4", "2 5 3", false)] {
        let mut tab = Tab::open(Area::new(), variant("vanishing", "").position(), &format!("moves={moves}"));
        tab.play(rest);
        assert_eq!(tab.screen().rating_change.is_some(), is_rated);
    }
}

#[test]
fn a_result_shows_its_own_change_of_rating_and_never_another_tabs() {
    let (browser, game) = (Area::new(), variant("vanishing", "").position());
    let [mut tab, mut other] = ["vs=easy"; 2].map(|query| Tab::open(browser, game, query));
    tab.play(WON);
    tab.go_to("");
    assert_eq!(tab.screen().rating_change, Some([400, tab.screen().rating.unwrap()]));
    other.play(LOST);
    assert_eq!(tab.screen().rating_change, None);
}

#[test]
fn two_players_start_again_from_nothing_once_they_agree_and_their_rounds_stay_counted() {
    let browser = Area::new();
    let mut tab = classic(browser, "vs=human");
    tab.play(WON);
    assert_eq!(tab.send(Input::Order(Order::Afresh)), [Effect::Ask(Question::StartAfresh)]);
    assert_eq!(tab.wins(), [1, 0]);
    tab.send(Input::Confirm);
    tab.play(&["r", WON].join(" "));
    assert_eq!((tab.wins(), browser.data().games[0].results.against("human").counts()), ([0, 1], [1, 0, 1]));
}

#[test]
fn a_match_that_went_on_in_a_second_tab_goes_on_from_there_in_the_first() {
    let browser = Area::new();
    let mut first = in_a_match(browser, 3);
    first.play(WON);
    classic(browser, "").play(&[WON, "r", WON].join(" "));
    first.go_to("");
    assert_eq!((first.wins(), first.screen().table.round().opener()), ([2, 1], Mark::O));
    first.play(WON);
    assert_eq!(first.wins(), [2, 2]);
}

#[test]
fn a_match_keeps_its_round_and_who_opens_when_its_tab_closes_in_every_game() {
    for game in Variant::all().filter(|game| game.id() != "classic") {
        let browser = Area::new();
        let mut tab = Tab::open(browser, game, "vs=human");
        tab.start_match(2);
        tab.play("r");
        tab.play_at(game.legal_moves().next().unwrap());
        for query in ["", "vs=human"] {
            assert_eq!(
                Tab::open(browser, game, query).screen().table.round(),
                tab.screen().table.round(),
                "{game:?}"
            );
        }
    }
    let browser = Area::new();
    in_a_match(browser, 2).play(WON);
    classic(browser, "").play("5");
    let mut later = classic(browser, "vs=easy");
    later.send(Input::Seat(Seating::TwoPlayers));
    let round = later.screen().table.round();
    assert_eq!((round.opener(), round.len(), later.wins()), (Mark::O, 1, [1, 0]));
}

#[test]
fn a_second_tab_shows_the_rematch_and_leaves_the_first_its_result() {
    let browser = Area::new();
    let mut first = in_a_match(browser, 2);
    first.play(&[WON, "r", LOST].join(" "));
    assert_eq!([classic(browser, "").wins(), first.wins()], [[0, 0], [2, 0]]);
}

#[test]
fn a_round_that_was_begun_outside_a_match_stays_outside_it_and_the_next_is_the_matchs() {
    let browser = Area::new();
    let mut other = classic(browser, "vs=human");
    other.play("1 4");
    let mut tab = in_a_match(browser, 2);
    tab.play("9");
    other.play("2 5 3");
    other.go_to("vs=human&practice=1");
    other.play(WON);
    assert_eq!(tab.wins(), [0, 0]);
    other.play("r");
    assert_eq!([other.screen().table.round(), tab.screen().table.round()], [round("9"); 2]);
}

#[test]
fn a_target_that_the_leader_has_reached_is_refused_and_the_names_are_still_saved() {
    let mut tab = in_a_match(Area::new(), 3);
    tab.play(&[WON, "r", LOST].join(" "));
    let changed = Match::new(2, ["Adah".into(), "Ben".into()]);
    assert_eq!(tab.send(Input::Order(Order::Save(changed))), [Effect::TargetRefused]);
    let contest = tab.screen().contest.unwrap();
    assert_eq!((contest.target, contest.name(Mark::X), contest.winner()), (3, "Adah", None));
}

#[test]
fn a_matchs_score_goes_with_reset_score_and_otherwise_only_after_a_question() {
    let mut tab = in_a_match(Area::new(), 3);
    tab.play(WON);
    assert_eq!(tab.start_match(0), [Effect::Ask(Question::EndMatch)]);
    assert_eq!((tab.start_match(2), tab.wins()), (vec![Effect::Ask(Question::StartAfresh)], [1, 0]));
    tab.send(Input::Confirm);
    assert_eq!((tab.wins(), tab.screen().contest.unwrap().target), ([0, 0], 2));
    tab.play(WON);
    tab.send(Input::Reset);
    assert_eq!((tab.wins(), tab.screen().contest.unwrap().name(Mark::X)), ([0, 0], "Ada"));
}

#[test]
fn the_history_has_a_matchs_result_and_lends_its_names_to_the_review() {
    let browser = Area::new();
    let mut tab = in_a_match(browser, 2);
    tab.play(&[LOST, "r", LOST, "r 1 5 9 3 7 4 8 r"].join(" "));
    let history = browser.data().history;
    let result = |index: usize| {
        history::result(&history.rounds[index], Classic::default().into(), Outcome::Win(Mark::X))
            .replace(ISOLATES, "")
    };
    assert_eq!([0, 1].map(result), ["Ada beat Ben and won the match 2–1", "Ada beat Ben"]);

    let query = review_query(&tab.screen().table.under_review().unwrap());
    let (analysis, _) = Analysis::from_query(Classic::default(), Query(&query));
    let names = history.names(analysis.match_key.unwrap(), round("1593748"));
    assert!(commentary_with(analysis, names.as_ref()).contains("Ben"), "{query}");
    assert!(!query.contains("Ben") && analysis.to_query().contains("match="));
}

#[test]
fn a_tabs_match_of_version_1_goes_on_for_all_tabs() {
    let storage = Area::new().new_tab();
    let fixtures = [
        ("match", include_str!("../../../fixtures/match-v1.json")),
        ("round", include_str!("../../../fixtures/round-v1.json")),
    ];
    storage
        .session
        .with(|memory| memory.extend(fixtures.map(|(key, text)| (format!("tictactoe.{key}"), text.into()))));
    assert_eq!(Tab::load(storage, Classic::default(), "").screen().contest.unwrap().name(Mark::X), "Zoë");
    assert_eq!(classic(storage.local, "vs=human").wins(), [1, 0]);
}

/// `end2end/cases.spec.js` gives the same table to the script that keeps early taps.
#[test]
fn a_table_starts_empty_with_a_person_to_move_as_the_table_of_cases_says() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../fixtures/cases/real-table.json")).unwrap();
    for case in cases {
        let storage = Area::new().new_tab();
        for (area, name) in [(storage.local, "local"), (storage.session, "session")] {
            let stored =
                case[name].as_object().unwrap().iter().map(|(key, value)| (key.clone(), value.to_string()));
            area.with(|memory| memory.extend(stored));
        }
        let table = Tab::load(storage, Classic::default(), case["query"].as_str().unwrap()).screen().table;
        assert_eq!(table.round().is_empty() && table.awaited().is_none(), case["isReal"], "{}", case["name"]);
    }
}
