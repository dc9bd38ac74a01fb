//! Runs against the computer, and how results and matches are stored.

use engine::Verdict::{Draw, Loss, Win};
use rules::{Classic, Mark, Square};

use super::{
    formats::{assert_format, assert_formats},
    support::{FRIENDS, read},
};
use crate::state::play::{
    matches::Match,
    results::Results,
    table::{Action, Occasion, Table},
};

#[test]
fn a_round_with_help_is_in_no_total_and_leaves_the_unbeaten_run() {
    let mut results = Results::default();
    for (verdict, is_on_record) in [(Draw, true), (Loss, false), (Win, false), (Draw, true)] {
        results.count("perfect", verdict, is_on_record, None);
    }
    let against = results.against("perfect");
    assert_eq!((against.wins, against.draws, against.losses, against.unbeaten), (0, 2, 0, 2));
}

#[test]
fn results_versions_1_and_2() {
    let mut results = Results::default();
    for (verdict, id) in [(Loss, None), (Draw, None), (Win, Some(7)), (Win, Some(7))] {
        results.count("sharp", verdict, true, id);
    }
    let earlier = Results { entered: 0, ..results.clone() };
    results.afresh = Some((77, [0; 3]));
    results.count("sharp", Loss, false, None);
    results.count("human", Win, true, None);
    assert_formats(
        [
            include_str!("../../../fixtures/results-v1.json"),
            include_str!("../../../fixtures/results-v2.json"),
        ],
        earlier,
        results,
    );
}

#[test]
fn match_versions_1_and_2() {
    let mut contest: Match = read(include_str!("../../../fixtures/match-v1.json")).unwrap();
    assert_eq!(
        (contest.target, Mark::BOTH.map(|mark| (contest.name(mark), contest.wins(mark)))),
        (3, [("Zoë", 1), ("O", 0)])
    );
    assert_eq!(Match::new(3, [" Zoë\n".into(), " ".into()]).x_name, contest.x_name);
    let mut table = Table::new(Classic::default(), FRIENDS);
    table.apply(Action::Play(Square::CENTER), Occasion { id: Some(8), ..Occasion::default() });
    contest.id = Some(7);
    contest.follow(&table, 0);
    assert_format(include_str!("../../../fixtures/match-v2.json"), contest);
}
