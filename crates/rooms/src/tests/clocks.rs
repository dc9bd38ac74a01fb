//! Clocks: in the pure room, in the store, and on servers.

use protocol::{Code, Ending, Tally, Wish};
use rules::Mark::{O, X};

use super::{
    room::{after, granted, step},
    store::run,
    strangers::strangers,
    support::{Client, GUEST, START, hubs, on_both},
};
use crate::{
    Location,
    refusal::Refused,
    room::{GRACE, Room},
    store::{Database, Store},
    time::{MINUTE, SECOND, now},
};

on_both!(
    a_move_and_its_deadline_have_one_outcome,
    a_clock_starts_afresh_only_if_no_server_has_swept,
    a_round_that_nobody_is_in_ends_too
);

fn on_the_clock() -> Room {
    granted(&Room { clock: Some(15), ..after("5") }, O, &step(1, 2, "1"))
}

#[test]
fn in_a_link_room_each_first_move_is_untimed_and_running_out_loses() {
    let opened = granted(&Room { clock: Some(15), ..after("") }, X, &step(1, 1, "5"));
    assert_eq!((opened.deadline, on_the_clock().outline(*START + SECOND).ms_left), (None, Some(14_000)));
    assert_eq!(on_the_clock().timed_out(*START + 15 * SECOND + GRACE - 1), None);
    assert_eq!(on_the_clock().outline(*START + 16 * SECOND).ms_left, Some(0));
    let lost = on_the_clock().timed_out(*START + 15 * SECOND + GRACE).unwrap();
    let view = lost.view(None, None, *START);
    assert_eq!(
        (view.resigned, view.ending, view.result, view.ms_left),
        (Some(X), Some(Ending::Time), Some("o"), None)
    );
    assert_eq!((view.score, view.legal.len()), (Tally { x: 0, o: 1, draws: 0 }, 0));
    assert_eq!(lost.grant(X, &step(1, 3, "9"), *START), Err(Refused::TooLate));
    let next = [X, O].iter().fold(lost, |room, &player| granted(&room, player, &Wish::Again { round: 1 }));
    assert_eq!((next.ending(), next.deadline), (None, None));
}

#[test]
fn a_stranger_who_misses_the_first_move_calls_the_round_off() {
    let one_move = granted(&strangers(), X, &step(1, 1, "5"));
    for room in [&strangers(), &one_move] {
        let view = room.timed_out(*START + 30 * SECOND + GRACE).unwrap().outline(*START);
        assert_eq!((view.ending, view.result, view.score), (Some(Ending::CalledOff), None, Tally::default()));
    }
    let two_moves = granted(&one_move, O, &step(1, 2, "1"));
    assert_eq!(two_moves.timed_out(*START + 30 * SECOND + GRACE).unwrap().outline(*START).result, Some("o"));
    assert_eq!(two_moves.cancel(O, *START), Err(Refused::AlreadyPlayed));
    assert_eq!(two_moves.rename(O, Some("Ana".into()), *START), Err(Refused::NoNamesHere));
}

async fn a_move_and_its_deadline_have_one_outcome(location: Location) {
    let store = Store(Database::open(&location).await.unwrap());
    for code in (0..20).map(Code::from_random) {
        let (room, due) = (Room { code, ..on_the_clock() }, *START + 15 * SECOND + GRACE);
        store.add(&room, 99, []).await.unwrap();
        let moved = room.grant(X, &step(1, 3, "9"), due).unwrap().unwrap();
        let (ended, has_moved) = tokio::join!(store.sweep_clocks(due, false), store.replace(&moved));
        let expected = if has_moved.unwrap() { vec![moved] } else { Vec::new() };
        assert_eq!(
            Vec::from_iter(store.find(&[code]).await.unwrap().pop().unwrap()),
            [ended.unwrap(), expected].concat()
        );
    }
}

async fn a_clock_starts_afresh_only_if_no_server_has_swept(location: Location) {
    let (store, back) = (Store(Database::open(&location).await.unwrap()), *START + MINUTE);
    store.add(&on_the_clock(), 9, []).await.unwrap();
    store.sweep_clocks(*START, false).await.unwrap();
    assert_eq!(store.sweep_clocks(back, true).await, Ok(Vec::new()));
    assert_eq!(store.next_deadline().await, Ok(Some(back + 15 * SECOND)));
    store.sweep_clocks(back + 16 * SECOND, false).await.unwrap();
    assert_eq!(store.sweep_clocks(back + 17 * SECOND, true).await.unwrap().len(), 1);
}

async fn a_round_that_nobody_is_in_ends_too(location: Location) {
    let (hubs, rooms) =
        (hubs(&location).await, [1, 2].map(|code| Room { code: Code::from_random(code), ..on_the_clock() }));
    for room in &rooms {
        hubs[0].store.add(&Room { deadline: Some(now() + MINUTE), ..room.clone() }, 9, []).await.unwrap();
    }
    let mut guest = Client::of(&hubs[1]);
    guest.enter(&rooms[0].code.to_string(), Some(GUEST)).await.unwrap();
    run(&hubs[0].store, "UPDATE tictactoe_rooms SET deadline = 1").await;
    guest.hears(|view| view.ending == Some(Ending::Time)).await;
    assert_eq!(hubs[0].read(rooms[1].code).await.unwrap().resigned, Some(X));
}
