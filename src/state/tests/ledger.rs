//! What a restore adds to the counts.

use reference::round;
use rules::{Classic, Mark, Variant};

use super::{
    backup::open,
    formats::assert_format,
    shelf::Area,
    support::{FRIENDS, variant},
    tab::Tab,
};
use crate::state::{
    history::rounds::{ONLINE_RIVAL, Past},
    play::{
        score::{RoundResult, Standing},
        scorebook::count_online,
        sitting::{Input, Order},
    },
    saved::{
        counts::Counts, ledger::Ledger, merge::Side, player_data::Store, restores::Restores, shelf::Shelf,
    },
};

/// Has X win so many more rounds there.
fn win(browser: Area, rival: &str, rounds: u32) -> Area {
    for _ in 0..rounds {
        Tab::open(browser, Classic::default(), &format!("vs={rival}")).play("1 4 2 5 3");
    }
    browser
}

fn wins(browser: Area) -> u32 {
    browser.data().games[0].score.x
}

fn of_version_1(rounds: u32) -> Area {
    let browser = win(Area::new(), "human", rounds);
    browser.make_version_1();
    browser
}

#[test]
fn a_restore_adds_its_rounds_to_this_browsers_once_in_either_version() {
    for write in [Area::backup, Area::backup_version_1] {
        let (here, file) = (win(Area::new(), "easy", 1), write(win(Area::new(), "human", 3)));
        let older = here.backup();
        win(here, "easy", 1);
        assert!(here.data().conflicts(&open(&file).unwrap().data).is_empty());
        assert_eq!([&file, &file, &older].map(|file| here.restore(file)), [true, false, false]);
        let game = here.data().games.remove(0);
        assert_eq!([game.score.x, game.score.record.streak, game.results.against("easy").wins], [5, 2, 2]);
    }
}

#[test]
fn two_browsers_add_up_far_beyond_their_histories_there_and_back() {
    let [here, there] = [230, 210].map(|rounds| win(Area::new(), "human", rounds));
    here.restore(&there.backup());
    win(there, "human", 1).restore(&here.backup());
    here.restore(&there.backup());
    assert_eq!([wins(here), wins(there)], [441; 2]);
}

#[test]
fn counts_that_both_had_before_the_upgrade_are_not_doubled() {
    let (here, there) = (of_version_1(4), Area::new());
    let copied = here.with(|memory| memory.clone());
    there.with(|memory| *memory = copied);
    win(here, "easy", 1).restore(&win(there, "easy", 2).backup());
    assert_eq!(wins(here), 7);
}

#[test]
fn beyond_the_histories_of_version_1_the_larger_count_is_taken() {
    let [here, there] = [(2, 8), (3, 5)].map(|(listed, beyond)| {
        let browser = of_version_1(listed + beyond);
        let mut history = browser.data().history;
        history.rounds.truncate(listed as usize);
        browser.with(|memory| memory.write(None, Some(&history)));
        browser
    });
    here.restore(&there.backup_version_1());
    assert_eq!(wins(here), 2 + 3 + 8);
}

#[test]
fn a_version_1_backup_adds_nothing_twice_once_its_rounds_have_left_the_history() {
    let here = of_version_1(30);
    let (own, others) = (here.backup_version_1(), of_version_1(5).backup_version_1());
    win(here, "human", 210).make_version_1();
    here.restore(&own);
    assert_eq!(wins(here), 240);

    let fresh = Area::new();
    fresh.restore(&others);
    win(fresh, "human", 210).restore(&others);
    assert_eq!(wins(fresh), 215);
}

#[test]
fn a_backup_brings_back_what_reset_score_took_and_an_undo_leaves_what_was_played_since() {
    for write in [Area::backup, Area::backup_version_1] {
        let here = of_version_1(3);
        let file = write(here);
        Tab::open(here, Classic::default(), "").send(Input::Reset);
        win(here, "easy", 1).restore(&file);
        assert_eq!(wins(here), 4);
        win(here, "human", 2).undo_restore();
        assert_eq!(wins(here), 3);

        here.restore(&file);
        Tab::open(here, Classic::default(), "").send(Input::Reset);
        win(here, "human", 1).undo_restore();
        assert_eq!(wins(here), 1);
    }
}

#[test]
fn a_round_in_a_room_that_two_devices_saw_counts_once() {
    let mut past = Past::new(round("14253"), ONLINE_RIVAL, Some(Mark::X), 5);
    past.id = Some(9);
    let see = |browser: Area| count_online(browser.new_tab(), browser.new_tab().shared(None), past.clone());
    let [phone, before, after] = [(); 3].map(|()| Area::new());
    see(phone);
    see(before);
    for laptop in [before, after] {
        laptop.restore(&phone.backup());
        see(laptop);
        assert_eq!(laptop.data().games[0].results.against(ONLINE_RIVAL).counts(), [1, 0, 0]);
    }
}

#[test]
fn an_older_backup_brings_back_no_round_or_match_that_has_since_been_played_on() {
    let (here, game) = (Area::new(), variant("big-4-4", "").position());
    let mut tab = Tab::open(here, Variant::from_setup("big").unwrap(), "size=4&vs=human");
    tab.start_match(2);
    tab.play("a1 a2");
    let file = here.backup();
    for moves in ["b1 b2 c1 c2 d1", "r a2 a1 b2 b1 c2 c1 d4 d1"] {
        tab.play(moves);
        assert!(!here.restore_choosing(&file, Side::Incoming));
    }
    assert_eq!(here.data().of(game).contest.winner(), Some(Mark::X));
}

#[test]
fn a_score_that_a_restore_of_version_1_displaced_is_added_when_it_is_brought_back() {
    let (own, taken) = (win(Area::new(), "easy", 2), of_version_1(3));
    own.make_version_1();
    let stripped = |browser: Area| {
        serde_json::from_str::<serde_json::Value>(&browser.backup_version_1()).unwrap()["data"].take()
    };
    let mut displaced = stripped(own);
    displaced["history"]["rounds"] = serde_json::json!([]);
    let restores = serde_json::json!({"version": 1, "restores": [{"at": 0, "displaced": displaced, "added": stripped(taken)}]});
    let mut restores: Restores = super::support::read(&restores.to_string()).unwrap();
    let history = own.data().history.merged(&taken.data().history);
    taken.with(|memory| memory.write(None, Some(&history)));

    let restore = restores.undoable().unwrap().clone();
    assert_eq!(restores.clone().undo(&restore, &taken.data(), 0).games[0].score, own.data().games[0].score);
    assert_eq!(restores.bring_back(&restore, &taken.data(), 0).games[0].score.x, 5);
}

#[test]
fn ledger_version_1() {
    let mut ledger = Ledger::default();
    let result = RoundResult {
        outcome: rules::Outcome::Draw,
        players: FRIENDS,
        standing: Standing::Ranked,
        id: Some(7),
    };
    ledger.enter(result, Some(77), 1234);
    ledger.list(
        &Past::new(round("14253"), ONLINE_RIVAL, Some(Mark::X), 1_798_243_200),
        Counts::of_online_round(engine::Verdict::Win),
    );
    assert_format(include_str!("../../../fixtures/ledger-v1.json"), ledger);
}

#[test]
fn two_players_carry_their_cards_to_a_new_browser_and_back_without_what_they_had_cleared() {
    let [old, new] = [(); 2].map(|()| Area::new());
    let [mut first, mut second] = [old, new].map(|area| Tab::open(area, Classic::default(), "vs=human"));
    first.play("1 4 2 5 3");
    first.send(Input::Order(Order::Afresh));
    first.send(Input::Confirm);
    first.play("r 1 4 2 5 3");
    new.restore(&old.backup());
    assert_eq!(second.wins(), [0, 1]);
    second.play("1 4 2 5 3");
    new.undo_restore();
    assert_eq!(second.wins(), [1, 0]);
    first.play("r 1 4 2 5 3");
    for _ in 0..2 {
        old.restore(&new.backup());
        new.restore(&old.backup());
        assert_eq!([first.wins(), second.wins()], [[2, 1]; 2]);
    }
}

#[test]
fn a_backup_adds_nothing_twice_to_a_browser_that_has_lost_its_ledger_or_its_history() {
    let lose = |browser: Area, key: &str| assert!(browser.with(|memory| memory.remove(key)).is_some());
    let here = win(Area::new(), "easy", 3);
    let past = Past::new(round("14253"), ONLINE_RIVAL, Some(Mark::X), 5);
    count_online(here.new_tab(), here.new_tab().shared(None), past);
    let file = here.backup();
    lose(win(here, "easy", 1), "tictactoe.ledger");
    win(here, "easy", 1).restore(&file);
    assert_eq!(here.data().rounds_counted(), 6);

    let here = of_version_1(3);
    let file = here.backup_version_1();
    lose(here, "tictactoe.history");
    here.restore(&file);
    assert_eq!(wins(here), 3);
}

#[test]
fn an_undo_takes_away_a_restored_match_unless_it_has_been_played_on() {
    let there = Area::new();
    let mut theirs = Tab::open(there, Classic::default(), "vs=human");
    theirs.start_match(3);
    theirs.play("1 4 2 5 3");
    for (moves, rounds_won, counted) in [(None, 0, 0), (Some("1 4 2 5 3"), 2, 1)] {
        let here = Area::new();
        here.restore(&there.backup());
        let mut tab = Tab::open(here, Classic::default(), "vs=human");
        assert_eq!(tab.wins(), [1, 0]);
        moves.inspect(|moves| tab.play(moves));
        here.undo_restore();
        let data = here.data();
        assert_eq!((data.games[0].contest.rounds_won(), data.rounds_counted()), (rounds_won, counted));
    }
}
