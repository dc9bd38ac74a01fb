//! A browser's view of a room, its links and its seats.

use protocol::{Code, View, Wish};
use rules::{Grid, Mark, Outcome, Variant};

use crate::state::{
    links::{
        query::Query,
        room_links::{self, Mistyped},
        routes::Routes,
    },
    online::{
        room_view::{News, Objection, Room, RoomView},
        seats::{RoomSeat, Seats},
    },
};

fn view(moves: &str) -> View {
    let moves = moves.chars().map(String::from).collect();
    View { game: "classic".into(), round: 1, moves, joined: true, you: Some(Mark::X), ..View::default() }
}

fn see(visit: &mut RoomView, view: View) -> News {
    visit.see(Room::of(view).unwrap())
}

#[test]
fn a_move_is_pending_until_the_room_has_it() {
    let (mut visit, center) = (RoomView::default(), Variant::from_setup("classic").unwrap().place_at(4));
    assert_eq!(visit.playing(center), Err(Objection::NotInRoom));
    assert_eq!(see(&mut visit, view("")), News::Entered);
    visit.wishes.extend(visit.playing(center));
    assert_eq!(visit.playing(center), Err(Objection::Pending));
    assert_eq!(see(&mut visit, View { here: vec![Mark::O], ..view("") }), News::Presence);
    assert_eq!(visit.pending().collect::<Vec<_>>(), [center]);
    assert_eq!(see(&mut visit, view("51")), News::Moved(Mark::O));
    assert_eq!(visit.wishes, []);
}

#[test]
fn the_opener_of_swap2_places_three_stones_without_waiting_and_then_no_more() {
    let (mut visit, game) = (RoomView::default(), Variant::from_setup("gomoku-swap2").unwrap());
    let room = |moves: &[&str]| View {
        game: game.setup(),
        moves: moves.iter().map(|&name| name.into()).collect(),
        ..view("")
    };
    see(&mut visit, room(&[]));
    for name in ["h8", "h8", "i9", "j8", "a1", "black"] {
        visit.wishes.extend(visit.playing(game.place_named(name).unwrap()));
    }
    see(&mut visit, room(&["h8"]));
    let wish = |number, name: &str| Wish::Move { round: 1, number, name: name.into() };
    assert_eq!(visit.wishes, [wish(2, "i9"), wish(3, "j8")]);
}

#[test]
fn a_round_reports_its_end_once_however_it_ends() {
    for last in [view("14253"), View { resigned: Some(Mark::O), ..view("14") }] {
        let mut visit = RoomView::default();
        see(&mut visit, view("14"));
        assert_eq!(see(&mut visit, last.clone()), News::Ended);
        assert_eq!(visit.room.as_ref().unwrap().outcome(), Some(Outcome::Win(Mark::X)));
        assert_eq!(see(&mut visit, last.clone()), News::Nothing);
        assert_eq!(visit.resigning(), Err(Objection::RoundOver));
        visit.wishes.extend(visit.playing_again());
        assert_eq!(see(&mut visit, View { again: Some(Mark::O), ..last }), News::Asked);
        assert_eq!(visit.wishes.len(), 1);
        assert_eq!(see(&mut visit, View { round: 2, first: Mark::O, ..view("") }), News::Started);
        assert_eq!(visit.wishes, []);
    }
}

#[test]
fn a_room_that_breaks_the_rules_is_not_shown() {
    assert_eq!(Room::of(view("55")), None);
    assert_eq!(Room::of(View { game: "chess".into(), ..view("") }), None);
}

#[test]
fn a_link_names_its_room_however_it_was_pasted() {
    let code = Code::parse("ACDEF23456GHJ").unwrap();
    for query in [
        "room=ACDEF23456GHJ",
        "ROOM=acdef23456ghj).",
        "room=ACDEF23456GHJ%20your%20move",
        "utm=a&amp;room=ACDEF-23456-GHJ%20",
    ] {
        assert_eq!(room_links::room(Query(query)), Some(Ok(code)), "{query}");
    }
    assert_eq!(room_links::room(Query("room=ACDEF")), Some(Err(Mistyped)));
    assert_eq!(room_links::room(Query("game=big")), None);
}

#[test]
fn a_link_chooses_any_game_ahead() {
    for game in Variant::all().chain(Variant::from_setup("big-7-4")) {
        assert_eq!(room_links::game(Query(&room_links::game_query(game))), Ok(game));
    }
    assert!(room_links::game(Query("game=chess")).is_err());
}

#[test]
fn a_seat_keeps_its_first_secret_until_its_room_must_have_expired() {
    let seat = |secret: &str| RoomSeat {
        room: "A".into(),
        secret: secret.into(),
        you: Mark::O,
        game: "big".into(),
        ..RoomSeat::default()
    };
    let mut seats = Seats::default();
    seats.take(&seat("first"));
    seats.take(&seat("second"));
    seats.review(&[], 29 * 86_400);
    seats.review(&[View { room: "A".into(), ..view("") }], 40 * 86_400);
    seats.review(&[], 70 * 86_400);
    assert_eq!(seats.latest()[0].secret, "first");
    seats.review(&[], 71 * 86_400);
    assert_eq!(seats.latest(), []);
}

#[test]
fn play_again_can_follow_a_resignation_that_is_on_its_way_and_both_outlast_a_reload() {
    let (mut visit, mut seat) = (RoomView::default(), RoomSeat::default());
    see(&mut visit, view("14"));
    assert_eq!(visit.playing_again(), Err(Objection::RoundGoesOn));
    visit.wishes.extend(visit.playing(Variant::from_setup("classic").unwrap().place_at(4)));
    visit.wishes.extend(visit.resigning());
    visit.wishes.extend(visit.playing_again());
    seat.see(visit.room.as_ref().unwrap(), 0);
    seat.keep_wishes(&visit.wishes);
    assert_eq!((seat.remembered(), seat.unsent.len()), (RoomView { is_remembered: true, ..visit }, 3));
    seat.see(&Room::of(View { resigned: Some(Mark::X), ..view("145") }).unwrap(), 0);
    assert_eq!(seat.remembered().wishes, [Wish::Again { round: 1 }]);
}

#[test]
fn a_code_or_a_link_leads_to_its_room_however_it_is_typed() {
    let link = |text| room_links::typed_link(text, &Routes::default());
    for text in [
        " acdef 23456-ghj\n",
        "ＡＣＤＥＦ２３４５６ＧＨＪ",
        "Join me: <https://example.org/ttt/online?room=ACDEF23456GHJ>, ok?",
    ] {
        assert_eq!(link(text).as_deref(), Some("/online?room=ACDEF23456GHJ"), "{text}");
    }
    for text in ["acd ef2", "ACDEF2.", "http://10.0.0.5:3000/tournament?code=ACD%20EF2"] {
        assert_eq!(link(text).as_deref(), Some("/tournament?code=ACDEF2"), "{text}");
    }
    let with_key = "/online?room=ACDEF23456GHJ#key=0123456789abcdef0123456789abcdef";
    assert_eq!(
        room_links::typed_link(&format!("(https://example.org{with_key})."), &Routes::default()).as_deref(),
        Some(with_key)
    );
    assert_eq!(["", "ACDEF", "https://example.org/?moves=5"].map(link), [None, None, None]);
}

#[test]
fn a_strangers_arrival_does_not_drown_the_pairing() {
    let (mut visit, paired) = (RoomView::default(), View { kind: protocol::Kind::Strangers, ..view("") });
    assert_eq!(see(&mut visit, View { here: vec![Mark::X], ..paired.clone() }), News::Entered);
    assert_eq!(see(&mut visit, View { here: Mark::BOTH.into(), ..paired.clone() }), News::Nothing);
    assert_eq!(see(&mut visit, View { here: vec![Mark::X], ..paired }), News::Presence);
}
