//! What follows a result: an offer, a stamp, and the computer's face.

use engine::Opponent::{Casual, Easy, Perfect};
use rules::{Classic, Variant};

use super::{shelf::Area, tab::Tab};
use crate::state::{
    conventions::Conventions,
    play::{
        offer::Offer::{self, Drawless, Easier, Harder},
        screen::{Mood, Screen},
        sitting::Input,
        table::Action,
    },
};

/// For X.
const WIN: &str = "1 4 2 5 3";
const DRAW: &str = "1 2 3 5 4 6 8 7 9";
const FORKED: &str = "2 5 8 1 9 7 4 3";
const UNBLOCKED: &str = "1 4 2 5 9 6";

fn after<G: Conventions>(game: G, query: &str, rounds: &[&str]) -> Vec<Screen<G>> {
    let browser = Area::new();
    let play = |moves: &&str| {
        let mut tab = Tab::open(browser, game, query);
        tab.play(moves);
        Some(tab.screen()).filter(|screen| screen.table.is_over()).expect("the round goes on")
    };
    rounds.iter().map(play).collect()
}

fn offers(vs: &str, rounds: &[&str]) -> Vec<Option<Offer>> {
    after(Classic::default(), &format!("vs={vs}"), rounds).iter().map(|screen| screen.offer).collect()
}

#[test]
fn two_losses_bring_an_easier_opponent_until_one_is_taken_and_three_wins_a_harder_one_once() {
    let easier = Some(Easier(Casual));
    assert_eq!(offers("sharp", &[FORKED, FORKED, FORKED, DRAW, FORKED]), [None, easier, easier, None, None]);
    assert_eq!(offers("casual", &[FORKED; 2]), [None, Some(Easier(Easy))]);
    assert_eq!(offers("sharp", &[WIN; 5]), [None, None, Some(Harder(Perfect)), None, None]);
    assert_eq!(
        offers("easy", &[WIN, WIN, DRAW, WIN, WIN, WIN])[2..],
        [None, None, None, Some(Harder(Casual))]
    );
    assert_eq!(offers("easy", &[UNBLOCKED; 3]), [None; 3]);
    assert_eq!(offers("human", &[UNBLOCKED; 2]), [None; 2]);
}

#[test]
fn a_missed_block_brings_easy_at_once_in_any_game() {
    assert_eq!(offers("sharp", &[UNBLOCKED]), [Some(Easier(Easy))]);
    let on_4_by_4 = after(Variant::from_setup("big").unwrap(), "size=4&vs=7", &["a1 b1 a2 b2 c4 b3 d1 b4"]);
    assert_eq!(on_4_by_4[0].offer, Some(Easier(Easy)));
    // There, a line loses, and nothing is blocked.
    assert_eq!(after(Variant::from_setup("reverse").unwrap(), "vs=sharp", &[WIN])[0].offer, None);
}

#[test]
fn every_third_draw_in_a_row_brings_a_game_whose_board_never_fills() {
    for vs in ["perfect", "human"] {
        let offered = offers(vs, &[DRAW, DRAW, FORKED, DRAW, DRAW, DRAW, DRAW]);
        assert_eq!(offered, [None, None, None, None, None, Some(Drawless), None]);
    }
}

#[test]
fn only_the_first_win_without_help_earns_a_stamp_or_the_first_draw_where_nobody_wins() {
    let stamps = |vs, rounds: &[&str]| -> Vec<_> {
        after(Classic::default(), vs, rounds).iter().map(|screen| screen.has_new_stamp).collect()
    };
    assert_eq!(stamps("vs=easy", &[DRAW, UNBLOCKED, WIN, WIN]), [false, false, true, false]);
    assert_eq!(stamps("vs=perfect", &[DRAW, DRAW]), [true, false]);
    assert_eq!(stamps("vs=human", &[WIN]), [false]);
    let mut tab = Tab::open(Area::new(), Classic::default(), "");
    tab.send(Input::Act(Action::Hint));
    tab.play(WIN);
    assert!(!tab.screen().has_new_stamp);
}

#[test]
fn the_face_tells_nothing_until_the_board_does() {
    let mut tab = Tab::open(Area::new(), Classic::default(), "");
    let mood_after = |name| {
        tab.play(name);
        Mood::at(&tab.screen().table)
    };
    let moods: Vec<_> = FORKED.split(' ').map(mood_after).collect();
    assert_eq!(moods[..7], [Mood::Thinking, Mood::Calm].repeat(4)[..7]);
    assert_eq!(moods[7], Mood::Pleased);
    let ended = after(Classic::default(), "", &[WIN, DRAW, FORKED]);
    assert_eq!([0, 1].map(|index| Mood::at(&ended[index].table)), [Mood::Beaten, Mood::Calm]);
    assert_eq!([0, 1, 2].map(|index| ended[index].lost_round().is_some()), [false, false, true]);
}

#[test]
fn an_offer_stays_through_a_reload_but_not_through_a_reset() {
    for (rounds, offer) in [(&[UNBLOCKED][..], Easier(Easy)), (&[DRAW; 3], Drawless)] {
        let storage = Area::new().new_tab();
        let reloaded = || Tab::load(storage, Classic::default(), "");
        for moves in rounds {
            Tab::load(storage, Classic::default(), "vs=sharp").play(moves);
        }
        assert_eq!(reloaded().screen().offer, Some(offer));
        reloaded().send(Input::Reset);
        assert_eq!(reloaded().screen().offer, None);
    }
}
