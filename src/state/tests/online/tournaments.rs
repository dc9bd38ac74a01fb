//! A tournament's page, one case at a time.

use protocol::tournament::{Order, Role};

use super::world::World;
use crate::{
    state::{
        commands::{
            RoomCommand::Join,
            TournamentCommand::{self, *},
            Via,
        },
        online::{
            client::{Input, Page},
            effect::{Dialog, Effect},
            layout::Part,
            room_view::News,
        },
        saved::shelf::Kept,
        tests::shelf::Storage,
        tournament::{Attending, Form, Screen},
    },
    text::tournament::status,
};

type Class = World<Attending<Storage>>;

const HOST: usize = 0;

fn order(order: Order) -> TournamentCommand {
    TournamentCommand::Order(order)
}

impl Class {
    /// The players' tabs count from 1.
    fn of(names: &[&'static str]) -> Self {
        let mut class = Self::new();
        class.visit("");
        class.act(HOST, |page| page.create(Form { minutes: Some(15), typed_names: true }));
        class.settle();
        names.iter().for_each(|name| _ = class.pupil(name));
        class
    }

    fn under_way(names: &[&'static str]) -> Self {
        let mut class = Self::of(names);
        class.press(HOST, order(Order::Start));
        class
    }

    fn pupil(&mut self, name: &'static str) -> usize {
        let tab = self.visit(&self.tabs[HOST].address.clone());
        self.tabs[tab].page.client.person.update(move |person| person.name = Some(name.into()));
        self.press(tab, Join);
        tab
    }

    fn role(&self, tab: usize) -> Role {
        self.tabs[tab].page.view.as_ref().unwrap().role
    }

    fn after(&mut self, ms: i64) {
        self.wait(ms);
        self.settle();
    }
}

#[test]
fn removing_asks_first_and_can_be_taken_back() {
    let mut class = Class::of(&["Ben", "ana"]);
    class.press(HOST, Manage);
    class.press(HOST, AskToRemove);
    assert!(class.role(2) == Role::Free && class.tabs[HOST].effects.contains(&Effect::Open(Dialog::Remove)));
    class.run(HOST, ForChosen(Order::Remove));
    assert_eq!(class.role(2), Role::Removed);
    class.press(HOST, Manage);
    class.press(HOST, ForChosen(Order::Readmit));
    assert_eq!(class.role(2), Role::Free);
}

#[test]
fn a_double_click_adds_five_minutes_though_the_first_is_answered_in_between() {
    let mut class = Class::of(&[]);
    for (pause, minutes) in [(0, 20), (200, 20), (2000, 25)] {
        class.wait(pause);
        class.press(HOST, order(Order::Extend));
        assert_eq!(class.tabs[HOST].page.view.as_ref().unwrap().minutes, minutes);
    }
}

#[test]
fn a_wrong_code_leads_to_the_field_for_one() {
    let mut class = Class::of(&[]);
    for code in ["ACDEF2", "ac"] {
        let tab = class.visit(&format!("code={code}"));
        let page = &class.tabs[tab].page;
        assert_eq!((page.layout().focus, page.wrong_code.as_deref()), (Part::Code, Some(code)));
        assert!(page.client.trouble.is_some() && !page.layout().shows(Part::Host));
    }
}

#[test]
fn the_error_of_too_few_players_goes_when_there_are_two() {
    let mut class = Class::under_way(&[]);
    class.pupil("Ana");
    assert!(matches!(class.tabs[HOST].effects.last(), Some(Effect::Notify(_))));
    class.pupil("Ben");
    assert!(class.tabs[HOST].effects.last() == Some(&Effect::Clear));
}

#[test]
fn neither_a_player_on_a_break_nor_a_hidden_page_is_paired() {
    let mut class = Class::under_way(&["Ana", "Ben"]);
    class.press(1, Rest);
    class.play([1, 2], "14253");
    class.after(30_000);
    assert_eq!((class.role(1), class.tabs[1].page.layout().focus), (Role::Resting, Ready.into()));
    class.send(2, Input::Hidden(true));
    class.cut(2);
    class.settle();
    class.press(1, Ready);
    assert_eq!(class.role(1), Role::Free);
    class.send(2, Input::Hidden(false));
    class.settle();
    assert_eq!(class.role(1), Role::Playing);
}

#[test]
fn the_host_moves_a_pupil_to_a_new_phone_by_its_number_as_typed() {
    let mut class = Class::under_way(&["Ana", "Ben"]);
    let phone = class.pupil("Ana");
    class.press(phone, Knock);
    let number = class.tabs[phone].page.view.as_ref().unwrap().knock.unwrap().to_string();
    let in_arabic: String = number
        .chars()
        .flat_map(|digit| [char::from_u32(0x660 + digit.to_digit(10).unwrap()).unwrap(), ' '])
        .collect();
    class.press(HOST, Manage);
    class.act(HOST, |page| page.move_chosen(&in_arabic));
    class.settle();
    class.play([phone, 2], "14253");
    assert_eq!(
        (class.tabs[phone].page.view.clone().unwrap().you.unwrap().points, class.role(1)),
        (2, Role::Visitor)
    );
}

#[test]
fn a_replaced_name_is_news_to_the_opponent_and_going_on_to_the_next_round_is_none() {
    let mut class = Class::under_way(&["Ana", "Ben"]);
    class.press(HOST, Manage);
    class.press(HOST, ForChosen(Order::Rename));
    assert!(class.tabs[2].effects.contains(&Effect::News(News::Renamed, false)));
    class.press(2, Rest);
    class.play([1, 2], "14253");
    class.pupil("Cy");
    class.after(3000);
    assert!(
        class.role(1) == Role::Playing
            && !class.tabs[2].effects.contains(&Effect::News(News::Presence, false))
    );
}

#[test]
fn the_last_result_is_shown_before_the_podium_and_whoever_never_played_has_no_place() {
    let mut class = Class::under_way(&["Ana", "Ben", "Cy"]);
    class.run(HOST, order(Order::Stop));
    let screens = |class: &Class| [1, 2, 3].map(|tab| class.tabs[tab].page.screen());
    assert_eq!(screens(&class), [Screen::Playing, Screen::Playing, Screen::Over]);
    class.after(class.tabs[1].page.next_tick_ms().unwrap().into());
    assert_eq!(screens(&class), [Screen::Over; 3]);
    assert_eq!(
        status::rank(class.tabs[3].page.view.as_ref().unwrap()),
        "You played no round, so you have no place."
    );
}

#[test]
fn the_rank_is_said_after_the_result_and_apart_from_it_whichever_comes_first() {
    for is_reversed in [false, true] {
        let mut class = Class::under_way(&["Ana", "Ben"]);
        class.play([1, 2], "1425");
        let winner = if class.tabs[1].page.client.room().unwrap().is_your_turn() { 1 } else { 2 };
        class.send(winner, Input::Choose(2, Via::Name));
        class.deliver_request(winner, 1);
        let outbox = &mut class.server.sockets.get_mut(&class.tabs[winner].socket.unwrap()).unwrap().outbox;
        assert!(outbox.len() >= 2);
        if is_reversed {
            outbox.make_contiguous().reverse();
        }
        class.settle();
        let effects = std::mem::take(&mut class.tabs[winner].effects);
        assert!(effects.contains(&Effect::News(News::Ended, false)) && !effects.contains(&Effect::Rank));
        class.after(class.tabs[winner].page.next_tick_ms().unwrap().into());
        assert!(class.tabs[winner].effects == [Effect::Rank]);
    }
}

#[test]
fn the_projector_shows_no_time_while_the_last_rounds_finish() {
    let mut class = Class::under_way(&["Ana", "Ben"]);
    assert!(class.tabs[HOST].page.layout().shows(Part::TimeLeft));
    class.run(HOST, order(Order::End));
    assert!(class.role(1) == Role::Playing && !class.tabs[HOST].page.layout().shows(Part::TimeLeft));
}

#[test]
fn running_it_again_keeps_the_players_and_nothing_of_their_rounds() {
    let mut class = Class::under_way(&["Ana", "Ben"]);
    class.press(2, Rest);
    class.play([1, 2], "14253");
    class.run(HOST, order(Order::Extend));
    assert_eq!(class.tabs[HOST].page.view.as_ref().unwrap().minutes, 20);
    class.run(HOST, order(Order::Stop));
    class.after(5000);
    class.press(HOST, AskToRunAgain);
    assert_eq!(class.tabs[1].page.screen(), Screen::Over);
    class.run(HOST, order(Order::Again));
    assert_eq!([1, 2].map(|tab| class.tabs[tab].page.screen()), [Screen::Joined; 2]);
    let view = class.tabs[HOST].page.view.clone().unwrap();
    assert_eq!((view.players, view.minutes, view.ms_left), (2, 15, 15 * 60_000));
    assert!(view.standings.iter().all(|line| line.played == 0 && line.person.name.is_some()));
    class.press(HOST, order(Order::Start));
    // One that comes twice changes nothing.
    class.run(HOST, order(Order::Again));
    class.play([1, 2], "14253");
    let points: u32 =
        class.tabs[HOST].page.view.iter().flat_map(|view| &view.standings).map(|line| line.points).sum();
    assert_eq!(points, 2);
}

#[test]
fn the_top_five_stay_so_through_a_reload_but_all_who_wait_are_listed() {
    let mut class = Class::of(&["Ana", "Ben", "Cy", "Di", "Ed", "Flo"]);
    class.press(HOST, TopFive(true));
    assert_eq!(class.tabs[HOST].page.most_lines(), usize::MAX);
    class.press(HOST, order(Order::Start));
    class.reload(HOST);
    class.settle();
    assert_eq!(class.tabs[HOST].page.most_lines(), 5);
    class.press(HOST, TopFive(false));
    assert!(class.tabs[HOST].page.most_lines() > 6 && !class.tabs[HOST].address.contains("top"));
}

#[test]
fn a_large_round_is_followed_through_a_drop_and_stays_once_it_is_over() {
    let mut class = Class::under_way(&["Ana", "Ben", "Cy", "Di"]);
    let shown = |class: &Class| class.tabs[HOST].page.enlarged.clone().unwrap();
    let room_of = |class: &Class, tab: usize| class.tabs[tab].page.client.room().unwrap().view.room.clone();
    class.press(HOST, Enlarge(0));
    class.act(HOST, |page| page.watch(Some(3)));
    class.settle();
    let room = room_of(&class, 4);
    assert_eq!(shown(&class).view.room, room);
    class.cut(HOST);
    class.settle();
    let opponent = (1..4).find(|&tab| room_of(&class, tab) == room).unwrap();
    class.play([4, opponent], "14253");
    class.pupil("Ed");
    class.pupil("Flo");
    class.after(25_000);
    assert_ne!(room_of(&class, 4), room);
    assert!(shown(&class).view.room == room && shown(&class).is_over());
    assert!(class.tabs[HOST].page.has_a_later_round());
    class.act(HOST, |page| page.watch_later_round());
    class.settle();
    assert_eq!(shown(&class).view.room, room_of(&class, 4));
}

#[test]
fn whoever_comes_back_after_a_second_start_sees_no_round_of_the_first() {
    let mut class = Class::under_way(&["Ana", "Ben"]);
    class.run(HOST, order(Order::Stop));
    class.after(5000);
    class.cut(2);
    for next in [Order::Again, Order::Start, Order::Pause] {
        class.send(HOST, Input::Command(order(next).into()));
        class.settle_without(&[2]);
    }
    class.reload(2);
    class.settle();
    assert_eq!(class.tabs[2].page.screen(), Screen::Joined);
}
