//! Links' rooms and strangers, one case at a time.

use protocol::{Ending, View};
use rules::{Mark, Rules};
use serde::Deserialize;

use super::world::World;
use crate::{
    state::{
        commands::{OnlineCommand::*, RoomCommand::*, Via},
        links::{query::Query, room_links::WayBack},
        online::{
            client::{Input, Page},
            effect::Notice,
            layout::Part,
            page::{Online, Screen},
            room_view::Room,
            seats::Seats,
        },
        review::analysis::Analysis,
        saved::shelf::Kept,
        tests::shelf::Storage,
    },
    text::{cast::Cast, messages::argument::ISOLATES},
};

type Rooms = World<Online<Storage>>;

impl Rooms {
    /// With its maker and their guest.
    fn with_a_room(query: &str) -> (Self, [usize; 2]) {
        let mut world = Self::new();
        let maker = world.visit(query);
        world.press(maker, Create);
        let guest = world.guest_of(maker);
        (world, [maker, guest])
    }

    fn guest_of(&mut self, maker: usize) -> usize {
        let guest = self.visit(&self.tabs[maker].address.clone());
        self.press(guest, Join);
        guest
    }

    fn seeker(&mut self, query: &str) -> usize {
        let tab = self.visit(query);
        self.press(tab, Seek);
        tab
    }

    fn room(&self, tab: usize) -> &Room {
        self.tabs[tab].page.client.room().unwrap()
    }

    fn screen(&self, tab: usize) -> Screen {
        self.tabs[tab].page.screen()
    }

    fn rename(&mut self, tab: usize, name: &'static str) {
        self.tabs[tab].page.client.person.update(move |person| person.name = Some(name.into()));
        self.send(tab, Input::Command(Rename.into()));
    }

    fn rounds_kept(&self, tab: usize) -> usize {
        self.tabs[tab].page.client.history.load().rounds.len()
    }
}

#[test]
fn a_guest_whose_place_was_freed_is_told_so_and_gets_nobody_elses_loss() {
    let (mut world, [maker, first]) = Rooms::with_a_room("");
    world.go_to(first, "");
    world.press(maker, FreePlace);
    let second = world.guest_of(maker);
    world.play([maker, second], "1");
    let seat = world.tabs[first].page.client.seats.get().latest()[0].clone();
    assert!(seat.is_gone && !seat.is_awaited());
    world.play([maker, second], "4253");
    world.go_to(first, &world.tabs[maker].address.clone());
    world.settle();
    assert!(world.was_told(first, Notice::PlaceGone));
    assert_eq!(
        (world.screen(first), [first, second].map(|tab| world.rounds_kept(tab))),
        (Screen::Watching, [0, 1])
    );
}

#[test]
fn a_device_that_was_sent_away_gets_no_result() {
    let (mut world, [maker, guest]) = Rooms::with_a_room("");
    world.press(maker, OfferDevice);
    let key = world.tabs[maker].page.client.offered_key.clone().unwrap();
    let laptop = world.visit(&format!("{}#key={key}", world.tabs[maker].address));
    world.press(laptop, ContinueHere);
    world.go_to(laptop, "");
    world.press(maker, UndoDevices);
    world.play([maker, guest], "14253");
    assert_eq!([maker, laptop].map(|tab| world.rounds_kept(tab)), [1, 0]);
}

#[test]
fn the_focus_belongs_on_the_board_after_join_and_on_play_again_after_resigning() {
    let (mut world, [_, guest]) = Rooms::with_a_room("");
    assert_eq!(world.tabs[guest].page.layout().focus, Part::Board);
    world.run(guest, Resign);
    assert_eq!(world.tabs[guest].page.layout().focus, Again.into());
}

#[test]
fn a_late_move_is_said_to_be_late_even_if_it_was_never_sent() {
    let (mut world, [maker, guest]) = Rooms::with_a_room("clock=5");
    world.play([maker, guest], "51");
    assert!(world.tabs[maker].page.stays_awake());
    world.wait(6400);
    world.play([maker, guest], "9");
    world.cut(guest);
    world.send(guest, Input::Choose(2, Via::Name));
    world.wait(7000);
    world.settle();
    assert_eq!((world.room(guest).view.moves.len(), world.room(guest).view.ending), (3, Some(Ending::Time)));
    assert!(world.was_told(guest, Notice::TooLate) && !world.tabs[maker].page.stays_awake());
}

#[test]
fn a_room_is_carried_over_for_a_friend_who_has_lost_their_storage() {
    let (mut world, [maker, guest]) = Rooms::with_a_room("");
    world.play([maker, guest], "14253");
    [maker, guest].into_iter().for_each(|tab| world.press(tab, Again));
    world.play([maker, guest], "5");
    world.press(guest, CarryOver);
    let friend = world.guest_of(guest);
    let View { you, moves, score, .. } = world.room(friend).view.clone();
    assert_eq!((you, moves, score.x), (Some(Mark::X), vec!["5".into()], 1));
    world.play([friend, guest], "1428");
    let old = &world.room(maker).view;
    assert_eq!((old.moves.len(), old.moved_on, old.awaits), (1, Some(Mark::O), None));
}

#[test]
fn a_name_is_sent_after_a_time_offline_and_put_back_if_it_is_refused() {
    let (mut world, [maker, guest]) = Rooms::with_a_room("");
    world.cut(guest);
    world.rename(guest, "Ben");
    world.reload(guest);
    world.settle();
    world.rename(guest, "A name of far more than twenty letters");
    world.settle();
    let names = [
        world.room(maker).person(Mark::O).unwrap().name.clone(),
        world.tabs[guest].page.client.person.get().name,
    ];
    assert_eq!(names, [Some("Ben".into()), Some("Ben".into())]);
}

#[test]
fn a_name_that_is_you_or_the_other_players_has_its_mark() {
    let (mut world, [maker, guest]) = Rooms::with_a_room("");
    world.rename(maker, "Ana");
    for (typed, shown) in [("YOU", "YOU (O)"), ("ana", "ana (O)"), ("Ben", "Ben")] {
        world.rename(guest, typed);
        world.settle();
        assert_eq!(Cast::of_room(world.room(maker)).player(Mark::O).replace(ISOLATES, ""), shown);
    }
}

#[test]
fn a_seeker_is_one_press_from_whoever_waits_for_another_game() {
    let mut world = Rooms::new();
    let [patient, other] = ["game=ultimate", ""].map(|query| world.seeker(query));
    world.press(other, SwitchGame);
    assert_eq!(world.room(other).view.room, world.room(patient).view.room);
    assert_eq!(world.room(other).round.position().id(), "ultimate");
    assert!(!world.tabs[patient].page.layout().shows(SwitchGame));
}

#[test]
fn two_who_each_switch_to_the_others_game_meet_all_the_same() {
    let mut world = Rooms::new();
    let pair = ["game=ultimate", ""].map(|query| world.seeker(query));
    pair.into_iter().for_each(|tab| world.send(tab, Input::Command(SwitchGame.into())));
    world.settle();
    assert_eq!(world.room(pair[0]).view.room, world.room(pair[1]).view.room);
}

#[test]
fn strangers_who_part_meet_a_third_and_a_reload_goes_on_seeking() {
    let mut world = Rooms::new();
    let pair = ["", ""].map(|query| world.seeker(query));
    world.play(pair, "14253");
    pair.into_iter().for_each(|tab| world.press(tab, SeekAgain));
    world.wait(500);
    let third = world.seeker("");
    assert_eq!(
        [pair[0], third, pair[1]].map(|tab| world.screen(tab)),
        [Screen::Seated, Screen::Seated, Screen::Seeking]
    );
    world.reload(pair[1]);
    world.act(pair[1], Online::resume_search);
    assert!(world.screen(pair[1]) == Screen::Seeking && world.tabs[pair[1]].page.stays_awake());
}

#[test]
fn whoever_a_stranger_leaves_before_the_first_move_seeks_again() {
    let mut world = Rooms::new();
    let [stays, leaves] = ["", ""].map(|query| world.seeker(query));
    world.go_to(leaves, "");
    world.wait(3000);
    world.settle();
    assert!(world.screen(stays) == Screen::Seeking && world.was_told(stays, Notice::OtherLeft));
}

#[test]
fn a_double_tap_on_the_winning_move_against_the_computer_leaves_the_result() {
    let mut world = Rooms::new();
    let tab = world.seeker("");
    world.press(tab, WarmUp);
    for (own, answer) in [(0, 3), (1, 4)] {
        world.send(tab, Input::Choose(own, Via::Pointer));
        let position = world.tabs[tab].page.round().unwrap().position();
        world.act(tab, |online| online.answer(position, rules::Grid::place_at(position, answer)));
    }
    (0..2).for_each(|_| world.send(tab, Input::Choose(2, Via::Pointer)));
    assert!(world.tabs[tab].page.warm_up.unwrap().is_over());
}

#[test]
fn a_review_knows_who_resigned_before_any_move_and_the_way_back() {
    let (analysis, _) = Analysis::from_query(
        rules::Variant::from_setup("ultimate").unwrap(),
        Query("resigned=o&code=acd ef2"),
    );
    assert_eq!(analysis.ending_here().map(|ending| ending.field()), Some(("resigned", Mark::O.id().into())));
    assert_eq!(analysis.way_back.map(WayBack::field), Some(("code", "ACDEF2".into())));
}

/// `end2end/cases.spec.js` gives the same table to the header's script.
#[test]
fn the_badge_counts_as_the_table_of_cases_says() {
    #[derive(Deserialize)]
    struct Case {
        name: String,
        stored: Seats,
        rooms: Vec<View>,
        awaited: usize,
    }
    for Case { name, mut stored, rooms, awaited } in
        serde_json::from_str::<Vec<Case>>(include_str!("../../../../fixtures/cases/turns.json")).unwrap()
    {
        stored.review(&rooms, 0);
        assert_eq!(stored.latest().iter().filter(|seat| seat.is_awaited()).count(), awaited, "{name}");
    }
}
