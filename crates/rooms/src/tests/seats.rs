//! Freeing a place, and continuing on another device.

use protocol::{Code, Tally};
use rules::Mark::{O, X};
use serde_json::json;

use super::{
    room::after,
    support::{Client, GUEST, HOST, START, hash, hubs, on_both, seated, side},
};
use crate::{Location, refusal::Refused, room::Room, time::MINUTE};

const KEY: &str = "the key in a device link";
const LAPTOP: &str = "the laptop's secret words";

on_both!(a_side_moves_to_another_device_and_the_first_can_undo_it, a_guest_whose_place_is_freed_only_watches);

#[test]
fn a_key_is_good_for_one_use_within_ten_minutes() {
    let room = after("5").offer(O, hash(KEY), *START).unwrap().unwrap();
    assert_eq!(room.redeem(&hash(KEY), &hash(LAPTOP), *START + 10 * MINUTE), Err(Refused::SpentKey));
    let room = room.redeem(&hash(KEY), &hash(LAPTOP), *START + 9 * MINUTE).unwrap().unwrap();
    assert_eq!([GUEST, LAPTOP].map(|secret| room.seat_of(&hash(secret))), [Some(O); 2]);
    assert_eq!(room.redeem(&hash(KEY), &hash(LAPTOP), *START), Ok(None));
    assert_eq!(room.redeem(&hash(KEY), &hash("someone who saw the link"), *START), Err(Refused::SpentKey));
    assert_eq!(room.revoke(O, &hash(LAPTOP), *START), Ok(None));
}

#[test]
fn only_the_maker_frees_a_place_and_only_before_it_has_moved() {
    assert_eq!(after("5").free(O, *START), Err(Refused::NotTheMaker));
    assert_eq!(after("51").free(X, *START), Err(Refused::AlreadyPlayed));
    let freed = after("5").free(X, *START).unwrap().unwrap();
    assert_eq!(freed.join(&side(GUEST), *START), Err(Refused::TurnedAway));
    assert_eq!(freed.join(&side(LAPTOP), *START).unwrap().unwrap().round.len(), 1);
}

async fn a_side_moves_to_another_device_and_the_first_can_undo_it(location: Location) {
    let hubs = hubs(&location).await;
    let ((mut phone, _guest, room), mut laptop) = (seated(&hubs).await, Client::of(&hubs[1]));
    phone.say(json!({"type": "offer", "key": KEY})).await.unwrap();
    let view = laptop.say(json!({"type": "enter", "protocol": 1, "room": room, "key": KEY})).await.unwrap();
    assert_eq!((view.you, view.offered), (None, Some(X)));
    assert_eq!(
        laptop.say(json!({"type": "redeem", "key": KEY, "secret": LAPTOP})).await.unwrap().you,
        Some(X)
    );
    laptop.play(1, "5").await.unwrap();
    phone.hears(|view| view.devices == 1 && view.moves == ["5"] && view.you == Some(X)).await;
    assert_eq!(phone.say(json!({"type": "revoke"})).await.unwrap().devices, 0);
    assert_eq!(laptop.say(json!({"type": "resign", "round": 1})).await, Err(Refused::NoSeat));
    assert_eq!(Client::of(&hubs[0]).enter(&room, Some(HOST)).await.unwrap().you, Some(X));
}

async fn a_guest_whose_place_is_freed_only_watches(location: Location) {
    let hubs = hubs(&location).await;
    let (mut host, mut guest, room) = seated(&hubs).await;
    host.hears(|view| view.joined).await;
    host.play(1, "5").await.unwrap();
    assert!(!host.say(json!({"type": "free"})).await.unwrap().joined);
    guest.hears(|view| view.you.is_none()).await;
    assert_eq!(guest.play(2, "1").await, Err(Refused::NoSeat));
    let mut friend = Client::of(&hubs[1]);
    friend.enter(&room, None).await.unwrap();
    friend.say(json!({"type": "join", "secret": LAPTOP, "person": {"name": " Ana "}})).await.unwrap();
    host.hears(|view| view.players.o.as_ref().is_some_and(|person| person.name.as_deref() == Some("Ana")))
        .await;
}

#[test]
fn o_carries_a_round_and_its_tally_into_a_room_where_x_is_the_guest() {
    let old = Room { clock: Some(15), tally: Tally { x: 2, o: 1, draws: 0 }, ..after("519") };
    let new = old.carried_over(O, Code::from_random(9), hash("the secret for the new room"), 0).unwrap();
    assert_eq!(
        (new.round, new.tally, new.deadline, new.outline(0).players.x),
        (old.round, old.tally, None, None)
    );
    assert_eq!([HOST, GUEST].map(|secret| new.seat_of(&hash(secret))), [None; 2]);
    let joined = new.join(&side("the friend's new secret"), 0).unwrap().unwrap();
    assert_eq!((joined.seat_of(&hash("the friend's new secret")), joined.deadline), (Some(X), Some(15_000)));
    let after_a_win = after("14253").carried_over(X, new.code, hash(HOST), 0).unwrap();
    assert_eq!((after_a_win.round_number, after_a_win.round.len(), after_a_win.tally.x), (2, 0, 1));
}
