//! Visitors on one server, and on two that share a database.

use std::{
    net::IpAddr,
    sync::Arc,
    time::{Duration, Instant},
};

use protocol::{Code, Reply};
use rules::Mark;
use serde_json::json;
use tokio::task::JoinSet;

use super::{
    store::run,
    support::{Client, GUEST, HOST, Outsider, hubs, limits, on_both, seated, sqlite},
};
use crate::{Hub, Location, gate::Gate, rates::Rate, refusal::Refused, request, visitor::Stay};

on_both!(
    a_followed_list_is_sent_again_when_a_room_in_it_changes,
    of_two_who_join_at_once_one_sits_and_the_other_watches,
    moves_and_presence_reach_everyone,
    playing_again_at_once_starts_one_round,
    a_move_refused_under_a_lock_is_never_stored,
    a_visitor_sees_a_move_made_between_its_read_and_its_entry,
    a_failing_database_refuses_the_move_and_play_then_goes_on,
);

async fn of_two_who_join_at_once_one_sits_and_the_other_watches(location: Location) {
    let hubs = hubs(&location).await;
    let room = Client::of(&hubs[0]).create("ultimate").await.unwrap().room;
    Client::of(&hubs[1]).enter(&room, None).await.unwrap();
    let [mut one, mut other] = hubs.each_ref().map(Client::of);
    for visitor in [&mut one, &mut other] {
        assert!(!visitor.enter(&room, None).await.unwrap().joined);
    }
    let (one, other) = tokio::join!(one.join(GUEST), other.join("another visitor's secret"));
    let seats = [one, other].map(|answer| answer.map(|view| view.you));
    assert!(seats.contains(&Ok(Some(Mark::O))) && seats.contains(&Err(Refused::SeatTaken)), "{seats:?}");
}

async fn moves_and_presence_reach_everyone(location: Location) {
    let hubs = hubs(&location).await;
    let (mut host, mut guest, room) = seated(&hubs).await;
    let (mut watcher, mut second_tab) = (Client::of(&hubs[1]), Client::of(&hubs[1]));
    watcher.enter(&room, None).await.unwrap();
    host.hears(|view| view.here == Mark::BOTH).await;
    assert_eq!(second_tab.enter(&room, Some(HOST)).await.unwrap().you, Some(Mark::X));
    assert_eq!(watcher.play(1, "5").await, Err(Refused::NoSeat));
    host.play(1, "5").await.unwrap();
    assert_eq!(second_tab.play(1, "5").await.unwrap().moves, ["5"]);
    guest.play(2, "1").await.unwrap();
    for listener in [&mut host, &mut watcher] {
        listener.hears(|view| view.moves == ["5", "1"]).await;
    }
    drop(guest);
    host.hears(|view| view.here == [Mark::X]).await;
}

async fn playing_again_at_once_starts_one_round(location: Location) {
    let hubs = hubs(&location).await;
    let (mut host, mut guest, room) = seated(&hubs).await;
    guest.say(json!({"type": "resign", "round": 1})).await.unwrap();
    let again = || json!({"type": "again", "round": 1});
    let (one, other) = tokio::join!(host.say(again()), guest.say(again()));
    assert!(one.is_ok() && other.is_ok());
    let view = Client::of(&hubs[0]).enter(&room, None).await.unwrap();
    assert_eq!((view.round, view.again, view.score.x), (2, None, 1));
}

async fn a_failing_database_refuses_the_move_and_play_then_goes_on(location: Location) {
    let hubs = hubs(&location).await;
    let (mut host, mut guest, _) = seated(&hubs).await;
    run(&hubs[0].store, "ALTER TABLE tictactoe_rooms RENAME TO away").await;
    assert_eq!(host.play(1, "5").await, Err(Refused::Database));
    assert!(hubs[0].store.probe().await.is_err());
    run(&hubs[0].store, "ALTER TABLE away RENAME TO tictactoe_rooms").await;
    assert_eq!(host.play(1, "1").await.unwrap().moves, ["1"]);
    guest.hears(|view| view.moves == ["1"]).await;
}

#[tokio::test]
async fn a_full_database_refuses_a_room() {
    let (location, _folder) = sqlite();
    let hub = Hub::start(&location, limits("")).await.unwrap();
    run(&hub.store, "PRAGMA max_page_count = 1").await;
    let mut answer = Client::of(&hub).create("classic").await;
    while answer.is_ok() {
        answer = Client::of(&hub).create("classic").await;
    }
    assert_eq!(answer, Err(Refused::Database));
    assert_eq!(hub.store.probe().await.map_err(|failure| failure.cause), Err("The database is full"));
}

#[tokio::test]
async fn each_limit_refuses_the_one_too_many() {
    let (location, _folder) = sqlite();
    let start = async |flags| Hub::start(&location, limits(flags)).await.unwrap();
    let hub = start("--max-new-rooms-per-minute 1 --max-watchers 1 --max-messages-per-minute 2").await;
    let (_host, mut guest, room) = seated(&[Arc::clone(&hub), Arc::clone(&hub)]).await;
    assert_eq!(guest.play(1, "5").await, Err(Refused::TooFast));
    assert_eq!(Client::of(&hub).create("classic").await, Err(Refused::TooManyNewRooms));
    let mut watcher = Client::of(&hub);
    watcher.enter(&room, None).await.unwrap();
    assert_eq!(Client::of(&hub).enter(&room, None).await, Err(Refused::TooManyWatchers));
    assert!(Client::of(&hub).enter(&room, Some(HOST)).await.is_ok());
    assert_eq!(Client::of(&start("--max-rooms 1").await).create("classic").await, Err(Refused::TooManyRooms));
}

#[test]
fn sockets_count_by_network_and_in_all_until_they_close() {
    let (gate, limits) = (Gate::default(), limits("--max-sockets-per-address 1 --max-sockets 2"));
    let admit = |address: &str| gate.admit(address.parse::<IpAddr>().unwrap(), limits);
    let first = admit("2001:db8::1").unwrap();
    assert_eq!(admit("2001:db8::2").err(), Some(Refused::TooManySocketsFromAddress));
    let _second = admit("192.0.2.1").unwrap();
    assert_eq!(admit("192.0.2.2").err(), Some(Refused::TooManySockets));
    drop(first);
    assert!(admit("2001:db8::2").is_ok());
}

#[test]
fn a_rate_starts_afresh_each_minute() {
    let (mut rate, start) = (Rate::default(), Instant::now());
    let allowed = [0, 1, 59, 60]
        .map(|seconds| rate.allows(2, crate::rates::MINUTE, start + Duration::from_secs(seconds)));
    assert_eq!(allowed, [true, true, false, true]);
}

#[tokio::test]
async fn a_school_of_500_behind_one_address_meets_no_limit() {
    let (location, _folder) = sqlite();
    let (hub, mut tabs) = (Hub::start(&location, limits("")).await.unwrap(), Vec::new());
    for _ in 0..250 {
        let (mut host, guest, _) = seated(&[Arc::clone(&hub), Arc::clone(&hub)]).await;
        assert_eq!(host.play(1, "5").await.unwrap().moves, ["5"]);
        tabs.extend([host, guest, Client::of(&hub), Client::of(&hub)]);
    }
}

async fn a_move_refused_under_a_lock_is_never_stored(location: Location) {
    let (hubs, mut outsider, mut moves) =
        (hubs(&location).await, Outsider::of(&location).await, JoinSet::new());
    let mut tables = Vec::new();
    for _ in 0..20 {
        tables.push(seated(&hubs).await);
    }
    let is_sqlite = matches!(location, Location::Sqlite(_));
    outsider
        .run(if is_sqlite { "BEGIN IMMEDIATE" } else { "BEGIN; LOCK tictactoe_rooms IN EXCLUSIVE MODE" })
        .await;
    for (mut host, _, room) in tables {
        moves.spawn(async move { (host.play(1, "5").await, room) });
    }
    let answers = moves.join_all().await;
    assert_eq!(hubs[0].trouble().await, Some("The database is locked"));
    outsider.run("COMMIT").await;
    for (answer, room) in answers {
        assert_eq!(answer, Err(Refused::Database));
        let mut host = Client::of(&hubs[1]);
        host.enter(&room, Some(HOST)).await.unwrap();
        assert_eq!(host.play(1, "9").await.unwrap().moves, ["9"]);
    }
}

async fn a_visitor_sees_a_move_made_between_its_read_and_its_entry(location: Location) {
    let hubs = hubs(&location).await;
    let (mut host, guest, room) = seated(&[Arc::clone(&hubs[0]), Arc::clone(&hubs[0])]).await;
    let read = hubs[1].read(Code::parse(&room).unwrap()).await.unwrap();
    host.play(1, "5").await.unwrap();
    drop((host, guest));
    let mut visitor = Client::of(&hubs[1]);
    visitor.0.stay = Some(Stay::begin(&hubs[1], read, None, None).await.unwrap());
    visitor.hears(|view| view.moves == ["5"]).await;
}

#[tokio::test]
async fn while_a_seat_is_free_one_more_than_the_watchers_may_come_to_take_it() {
    let (location, _folder) = sqlite();
    let hub = Hub::start(&location, limits("--max-watchers 1")).await.unwrap();
    let room = Client::of(&hub).create("classic").await.unwrap().room;
    let [mut watcher, mut friend, mut third] = [(); 3].map(|()| Client::of(&hub));
    watcher.enter(&room, None).await.unwrap();
    friend.enter(&room, None).await.unwrap();
    assert_eq!(third.enter(&room, None).await, Err(Refused::TooManyWatchers));
    let (now, later) = (Instant::now(), Instant::now() + Duration::from_secs(20));
    assert_eq!([friend.0.blocks_the_door(now), friend.0.blocks_the_door(later)], [false, true]);
    assert!(!watcher.0.blocks_the_door(later));
    assert_eq!(friend.join(GUEST).await.unwrap().you, Some(Mark::O));
    assert!(!friend.0.blocks_the_door(later));
}

#[test]
fn a_malformed_message_is_refused_with_its_true_cause() {
    for (text, cause) in [
        ("{", "not JSON"),
        ("[1]", "not a JSON object"),
        (r#"{"type": "look", "protocol": "1", "rooms": []}"#, "whole number"),
        (r#"{"type": "move", "round": 1, "number": 1, "move": 5}"#, "move as a string"),
        (r#"{"type": "chat"}"#, "type is missing or unknown"),
    ] {
        assert!(
            matches!(request::read(text), Err(Refused::Malformed(found)) if found.contains(cause)),
            "{text}"
        );
    }
}

async fn a_followed_list_is_sent_again_when_a_room_in_it_changes(location: Location) {
    let hubs = hubs(&location).await;
    let (mut host, _, room) = seated(&hubs).await;
    let mut lobby = Client::of(&hubs[1]);
    lobby
        .raw(&json!({"type": "look", "protocol": 1, "rooms": [room], "follow": true}).to_string())
        .await
        .unwrap();
    host.play(1, "5").await.unwrap();
    lobby
        .next(|reply| {
            matches!(reply, Reply::Rooms { rooms } if rooms[0].awaits == Some(Mark::O)).then_some(())
        })
        .await;
}

#[tokio::test]
async fn a_bad_clock_or_person_is_refused_with_its_cause() {
    let (location, _folder) = sqlite();
    let hub = Hub::start(&location, limits("")).await.unwrap();
    for (field, value, cause) in [
        ("clock", json!(4), "from 5 to 600"),
        ("clock", json!("30"), "clock as a number"),
        ("person", json!({"face": "<b>", "number": 27}), "a face is one of"),
        ("person", json!({"name": " "}), "can be seen"),
    ] {
        let create =
            json!({"type": "create", "protocol": 1, "game": "classic", "secret": HOST, field: value});
        let refusal = Reply::from(Client::of(&hub).say(create).await.unwrap_err());
        assert!(
            matches!(&refusal, Reply::Refused(refusal) if refusal.message.contains(cause)),
            "{refusal:?}"
        );
    }
}
