//! Merging a backup into a browser's data, and going back on that.

use engine::{Verdict, dice};
use rand::RngExt;
use reference::round;
use rules::{Rules, Variant};

use super::{
    backup::{BACKUP, open},
    formats::assert_format,
    support::{FRIENDS, read, variant},
};
use crate::state::{
    history::rounds::{ONLINE_RIVAL, Past},
    play::{
        score::Score,
        table::{Action, Occasion, Table},
    },
    puzzles::daily::calendar::Day,
    saved::{
        merge::{Part, Side},
        player_data::{GameData, PlayerData},
        restores::{Restored, Restores},
    },
};

const DAY: u32 = 24 * 60 * 60;

/// A browser that has finished a round at each of `times`, with `wins` for X.
fn browser(times: impl Iterator<Item = u32>, wins: u32) -> PlayerData {
    let mut data = PlayerData::default();
    times.for_each(|at| data.history.add(&Past::new(round("14253"), "human", None, at)));
    data.games.push(GameData { score: Score { x: wins, ..Score::default() }, ..GameData::empty("classic") });
    data
}

fn with_round(moves: &str, at: u32) -> PlayerData {
    let mut table = Table::linked(variant("vanishing", moves), FRIENDS);
    table.apply(Action::Hint, Occasion { at: Some(at), ..Occasion::default() });
    PlayerData {
        games: vec![GameData { round: Some(table), ..GameData::empty("vanishing") }],
        ..PlayerData::default()
    }
}

fn restore(here: &PlayerData, backup: &PlayerData, restores: &mut Restores) -> PlayerData {
    let after = here.merged(backup, |_| Side::Incoming);
    restores.note(here, &after, 0);
    after
}

fn undo(here: &PlayerData, restores: &mut Restores) -> PlayerData {
    restores.undo(&restores.undoable().unwrap().clone(), here, 0)
}

fn wins(data: &PlayerData) -> u32 {
    data.of(Variant::from_setup("classic").unwrap()).score.x
}

fn assert_same(one: &PlayerData, other: &PlayerData) {
    assert_eq!([one.without(other), other.without(one)], [PlayerData::default(), PlayerData::default()]);
}

#[test]
fn two_old_backups_and_an_undo_leave_200_rounds_whole() {
    let (own, mut restores) = (browser(100..300, 200), Restores::default());
    let here = restore(&own, &browser(1..3, 2), &mut restores);
    let here = restore(&here, &open(BACKUP).unwrap().data, &mut restores);
    assert_same(&undo(&here, &mut restores), &own);
}

#[test]
fn dailies_of_two_phones_make_one_streak() {
    let [mut old, mut new] = [PlayerData::default(), PlayerData::default()];
    (0..3).for_each(|day| old.daily.solve(Day(day), true));
    (3..5).for_each(|day| new.daily.solve(Day(day), true));
    new.daily.miss(Day(2));
    assert_eq!(new.merged(&old, |_| Side::Here).daily.streak(Day(4)), 5);
}

#[test]
fn only_two_unfinished_rounds_or_matches_need_a_choice_and_only_this_browsers_can_need_bringing_back() {
    assert_eq!(browser(0..0, 5).conflicts(&browser(0..0, 9)), []);
    let (here, incoming) = (with_round("1-2-3", 7), with_round("5", 8));
    assert_eq!(
        here.conflicts(&incoming).iter().map(|found| (found.game.id(), found.part)).collect::<Vec<_>>(),
        [("vanishing", Part::Round)]
    );
    assert_same(&here.merged(&incoming, |_| Side::Here), &here);
    let mut restores = Restores::default();
    let after = restore(&here, &incoming, &mut restores);
    assert_same(&after, &incoming);
    let displacing = restores.with_displaced().next().unwrap().clone();
    assert_same(&restores.bring_back(&displacing, &after, 0), &here);
}

#[test]
fn an_online_score_and_one_against_the_computer_both_stay() {
    let mut online = browser(0..0, 0);
    online.games[0].results.count(ONLINE_RIVAL, Verdict::Win, true, Some(1));
    let backup = open(BACKUP).unwrap().data;
    let classic = online.merged(&backup, |_| unreachable!()).games.remove(0);
    assert_eq!([classic.results.against(ONLINE_RIVAL).wins, classic.results.against("sharp").wins], [1, 1]);
}

#[test]
fn what_a_first_restore_displaced_comes_back_after_a_second_for_30_days() {
    let (own, mut restores) = (browser(0..200, 0), Restores::default());
    let here = restore(&own, &browser(200..400, 0), &mut restores);
    let here = restore(&here, &browser(400..600, 0), &mut restores);
    restores.expire(30 * DAY);
    let first = restores.with_displaced().last().unwrap().clone();
    assert_same(&restores.bring_back(&first, &here, 30 * DAY), &own);
    restores.expire(30 * DAY + 1);
    let kept: Vec<_> = restores.with_displaced().collect();
    assert_eq!(kept.len(), 1);
    assert_same(&kept[0].displaced, &here);
}

#[test]
fn an_undo_keeps_what_was_played_since() {
    let mut restores = Restores::default();
    let mut here = restore(&browser(0..1, 1), &browser(5..9, 4), &mut restores);
    here.history.add(&Past::new(round("14253"), "human", None, 20));
    here.games[0].score.x += 1;
    let undone = undo(&here, &mut restores);
    assert_same(&undone, &browser([0, 20].into_iter(), 2));
    assert_eq!((wins(&undone), restores), (2, Restores::default()));
}

#[test]
fn any_restores_count_once_and_are_undone_exactly() {
    let mut dice = dice(17);
    let mut random = || {
        let start = dice.random_range(0..300);
        let mut data =
            browser((start..start + dice.random_range(0..220)).map(|at| at / 2), dice.random_range(0..4));
        data.games
            .extend(with_round(["", "5", "5-1"][dice.random_range(0..3)], dice.random_range(0..3)).games);
        data.settings.muted = dice.random();
        data.daily.solve(Day(dice.random_range(0..3)), dice.random());
        data
    };
    for _ in 0..50 {
        let (mut states, mut restores) = (vec![random()], Restores::default());
        for backup in [random(), random()] {
            let after = restore(&states[states.len() - 1], &backup, &mut restores);
            let noted = restores.clone();
            assert_eq!((restore(&after, &backup, &mut restores), &restores), (after.clone(), &noted));
            if after.without(&states[states.len() - 1]) != PlayerData::default() {
                states.push(after);
            }
        }
        let mut here = states.pop().unwrap();
        while let Some(before) = states.pop() {
            here = undo(&here, &mut restores);
            assert_same(&here, &before);
        }
        assert_eq!(restores, Restores::default());
    }
}

#[test]
fn a_tabs_restore_of_version_1_can_still_be_undone_though_it_replaced_a_larger_score() {
    let fixture: Restored = read(include_str!("../../../fixtures/restored-v1.json")).unwrap();
    assert_eq!(fixture.after.with_earlier_rounds(&fixture.after.history), open(BACKUP).unwrap().data);
    for restored in [fixture, Restored { before: browser(0..0, 5), after: browser(0..0, 3) }] {
        let mut restores = Restores::default();
        restores.take_over(&restored, 0);
        assert_same(&undo(&restored.after, &mut restores), &restored.before);
    }
}

#[test]
fn restores_versions_1_and_2() {
    let mut earlier: Restores = read(include_str!("../../../fixtures/restores-v1.json")).unwrap();
    let mut after = browser(7..8, 2);
    after.history.rounds[0].was_entered = false;
    assert_same(&undo(&after, &mut earlier), &browser(0..0, 1));
    let mut restores = Restores::default();
    restores.note(&browser(0..0, 1), &browser(7..8, 2), 1_798_243_200);
    assert_format(include_str!("../../../fixtures/restores-v2.json"), restores);
}
