//! The history, and what is made of it.

use engine::{Opponent, Verdict, classic::Fault};
use reference::round;
use rules::{Mark, Variant};

use super::{
    backup::{BACKUP, Memory, open},
    formats::assert_format,
    support::variant,
};
use crate::state::{
    history::{
        rounds::{History, Past, Rival},
        totals::{commonest_fault, totals},
    },
    play::{
        ladder::{Rung::*, ladder},
        results::Results,
    },
    saved::{
        player_data::PlayerData,
        settings::{Look, Theme},
    },
};

fn game(setup: &str) -> Variant {
    variant(setup, "").position()
}

#[test]
fn history_and_look_version_1() {
    let mut history = History::default();
    history.add(&Past::new(round("14253"), "easy", Some(Mark::O), 1_798_156_800));
    let mut online = Past::new(variant("big-15-5", "h8"), "online", Some(Mark::O), 1_798_243_200);
    (online.resigned, online.id) = (Some(Mark::X), Some(9));
    history.add(&online);
    history.add(&online);
    history.rounds.iter_mut().for_each(|past| past.was_entered = false);
    assert_format(include_str!("../../../fixtures/history-v1.json"), history);
    assert_format(
        include_str!("../../../fixtures/look-v1.json"),
        Look { theme: Theme::Dark, numbered: true, language: None },
    );
}

#[test]
fn the_list_keeps_the_latest_200_and_only_the_players_own_mistakes_count() {
    let mut history = History::default();
    for at in 0..205 {
        let (moves, you) = [("1593748", Mark::O), ("14253", Mark::X)][at as usize % 2];
        history.add(&Past::new(round(moves), "sharp", Some(you), at));
    }
    assert_eq!((history.rounds.len(), history.rounds[0].at, history.rounds[199].at), (200, 204, 5));
    assert_eq!(commonest_fault(&history), Some((Fault::AllowedFork, 100)));
}

#[test]
fn the_first_releases_record_is_there_whole_as_earlier_rounds() {
    let mut storage =
        Memory::from([("tictactoe.score".into(), include_str!("../../../fixtures/score-v1.json").into())]);
    let classic_totals =
        |data: PlayerData| data.games().map(|(game, held)| totals(game, &held)).next().unwrap();
    assert_eq!(classic_totals(PlayerData::gather(&mut storage)), [(Rival::Unknown, [6, 8, 3])]);
    let since = [(Rival::Computer(Opponent::Sharp), [1, 1, 1]), (Rival::Unknown, [5, 7, 2])];
    assert_eq!(classic_totals(open(BACKUP).unwrap().data), since);
}

#[test]
fn a_draw_climbs_the_ladder_only_where_no_win_can_be_had() {
    let mut results = Results::default();
    let rungs = |setup, results: &Results| {
        ladder(game(setup), results).into_iter().map(|(_, rung)| rung).collect::<Vec<_>>()
    };
    assert_eq!(rungs("classic", &results), [Next, Open, Open, Open, Open]);
    results.count("casual", Verdict::Win, true, None);
    results.count("master", Verdict::Draw, true, None);
    assert_eq!(rungs("vanishing", &results), [Open, Beaten, Next, Open]);
    assert_eq!(rungs("reverse", &results), [Open, Beaten, Open, Held]);
}
