//! Moves that are committed together.

use protocol::Code;

use super::{
    room::after,
    support::{Outsider, hubs, on_both, postgres, seated, sqlite},
};
use crate::{
    Location,
    room::Room,
    store::{Database, Store},
};

on_both!(
    a_batch_stores_each_room_whole_and_only_on_the_version_before,
    of_two_tabs_that_move_at_once_one_is_refused
);

async fn three_rooms(location: &Location) -> (Store, [Code; 3]) {
    let (store, codes) = (Store(Database::open(location).await.unwrap()), [1, 2, 3].map(Code::from_random));
    for code in codes {
        store.add(&Room { code, ..after("1425") }, 9, []).await.unwrap();
    }
    (store, codes)
}

async fn a_batch_stores_each_room_whole_and_only_on_the_version_before(location: Location) {
    let (store, codes) = three_rooms(&location).await;
    let renamed = after("1425")
        .rename(rules::Mark::O, Some("\"Zoë\" \\ 😀".into()), after("").changed)
        .unwrap()
        .unwrap();
    let rooms: Vec<_> = [after("14253"), renamed, after("142")]
        .into_iter()
        .zip(codes)
        .map(|(room, code)| Room { code, ..room })
        .collect();
    let stored = store.replace_all(rooms.iter().collect()).await.unwrap();
    assert_eq!(codes.map(|code| stored.contains(&code)), [true, true, false]);
    for room in &rooms[..2] {
        assert_eq!(store.find(&[room.code]).await, Ok(vec![Some(room.clone())]));
    }
}

async fn of_two_tabs_that_move_at_once_one_is_refused(location: Location) {
    let hubs = hubs(&location).await;
    let (mut one, _guest, room) = seated(&hubs).await;
    let mut other = super::support::Client::of(&hubs[0]);
    other.enter(&room, Some(super::support::HOST)).await.unwrap();
    let (first, second) = tokio::join!(one.play(1, "5"), other.play(1, "1"));
    assert_ne!(first.is_ok(), second.is_ok());
    assert_eq!(
        first.or(second).unwrap().moves,
        hubs[0].read(Code::parse(&room).unwrap()).await.unwrap().round.move_names()
    );
}

#[tokio::test]
async fn a_locked_room_holds_up_no_other_in_its_batch() {
    let location = postgres().await;
    let (store, codes) = three_rooms(&location).await;
    let mut outsider = Outsider::of(&location).await;
    outsider.run(&format!("BEGIN; UPDATE tictactoe_rooms SET draws = 0 WHERE code = '{}'", codes[0])).await;
    let rooms = codes.map(|code| Room { code, ..after("14253") });
    assert_eq!(store.replace_all(rooms.iter().collect()).await.unwrap().len(), 2);
}

#[tokio::test]
async fn the_bundled_sqlite_has_the_fix_for_a_wal_reset() {
    let (location, _folder) = sqlite();
    let store = Store(Database::open(&location).await.unwrap());
    let rows = store
        .0
        .link()
        .await
        .unwrap()
        .session()
        .fetch("SELECT sqlite_version() AS version", Vec::new())
        .await
        .unwrap();
    let version: Vec<u32> =
        rows[0].text("version").unwrap().split('.').map(|part| part.parse().unwrap()).collect();
    assert!(version >= vec![3, 51, 3], "{version:?}");
}
