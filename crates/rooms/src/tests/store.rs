//! One set of tests for both databases.

use protocol::{Code, Tally};
use rules::Mark;

use super::{
    room::{after, unjoined},
    support::{Client, GUEST, Outsider, limits, on_both},
};
use crate::{
    Hub, Location,
    refusal::Refused,
    room::Room,
    store::{Added, Database, Store},
};

on_both!(
    a_room_comes_back_as_it_went_in_and_only_one_change_lands_on_each_version,
    expired_rooms_are_unseen_and_then_deleted,
    servers_that_start_together_migrate_once,
    schema_version_1_opens_whole,
    rooms_never_joined_give_way_oldest_first_and_played_ones_never,
    a_game_of_a_later_release_asks_for_a_reload,
    a_newer_schema_is_refused_and_left_alone,
);

pub async fn run(store: &Store, sql: &str) {
    store.0.link().await.unwrap().session().execute(sql, Vec::new()).await.unwrap();
}

pub async fn count(store: &Store, table: &str) -> u32 {
    let sql = format!("SELECT count(*) AS rows FROM {table}");
    store.0.link().await.unwrap().session().fetch(&sql, Vec::new()).await.unwrap()[0].count("rows").unwrap()
}

async fn open(location: &Location) -> Store {
    Store(Database::open(location).await.unwrap())
}

async fn a_room_comes_back_as_it_went_in_and_only_one_change_lands_on_each_version(location: Location) {
    let (store, code) = (open(&location).await, unjoined().code);
    assert_eq!(store.add(&after(""), 1, []).await, Ok(Added::Yes));
    assert_eq!(store.add(&Room { code: Code::from_random(8), ..unjoined() }, 1, []).await, Ok(Added::No));
    assert_eq!(store.replace(&after("5")).await, Ok(true));
    assert_eq!(store.replace(&after("1")).await, Ok(false));
    assert_eq!(store.replace(&after("519")).await, Ok(false));
    assert_eq!(
        store.find(&[Code::from_random(8), code, Code::from_random(9)]).await,
        Ok(vec![Some(after("5"))])
    );
}

async fn expired_rooms_are_unseen_and_then_deleted(location: Location) {
    let (store, days) = (open(&location).await, |days: u32| {
        format!("UPDATE tictactoe_rooms SET expires = expires - {}", days * 86_400)
    });
    store.add(&after(""), 9, []).await.unwrap();
    run(&store, &days(29)).await;
    assert_eq!(store.replace(&after("5")).await, Ok(true));
    run(&store, &days(29)).await;
    assert_eq!(store.delete_expired().await, Ok(0));
    run(&store, &days(1)).await;
    assert_eq!(store.find(&[unjoined().code]).await, Ok(vec![]));
    assert_eq!((store.delete_expired().await, store.count().await), (Ok(1), Ok(0)));
}

async fn servers_that_start_together_migrate_once(location: Location) {
    let (store, ..) = tokio::join!(open(&location), open(&location), open(&location), open(&location));
    assert_eq!(count(&store, "tictactoe_migrations").await, 5);
}

async fn schema_version_1_opens_whole(location: Location) {
    Outsider::of(&location).await.run(include_str!("../../../../fixtures/rooms-schema-1.sql")).await;
    let hub = Hub::start(&location, limits("")).await.unwrap();
    let view = Client::of(&hub).enter("acdef23456ghj", Some(GUEST)).await.unwrap();
    assert_eq!((view.version, &*view.game, view.round, view.first), (41, "big-15-5", 4, Mark::O));
    assert_eq!((view.you, view.resigned, view.again), (Some(Mark::O), Some(Mark::X), Some(Mark::O)));
    assert_eq!((view.moves.join("-"), view.score), ("h8-o15-a1".into(), Tally { x: 1, o: 2, draws: 1 }));
    assert!(view.players.o.is_some_and(|person| person.has_face()) && view.clock.is_none());
    assert_eq!(hub.store.count().await, Ok(1));
}

async fn a_newer_schema_is_refused_and_left_alone(location: Location) {
    let store = open(&location).await;
    store.add(&unjoined(), 9, []).await.unwrap();
    Outsider::of(&location)
        .await
        .run("INSERT INTO tictactoe_schema VALUES (99); UPDATE tictactoe_rooms SET expires = 0")
        .await;
    assert!(Hub::start(&location, limits("")).await.is_err_and(|message| message.contains("newer release")));
    assert_eq!((count(&store, "tictactoe_rooms").await, count(&store, "tictactoe_schema").await), (1, 5));
}

async fn rooms_never_joined_give_way_oldest_first_and_played_ones_never(location: Location) {
    let (store, codes) = (open(&location).await, [1, 2, 3, 4].map(Code::from_random));
    for (index, &code) in codes.iter().enumerate() {
        let added =
            store.add(&Room { code, ..if index == 0 { after("5") } else { unjoined() } }, 3, []).await;
        assert_eq!(added, Ok(if index < 3 { Added::Yes } else { Added::InPlaceOfAnother }));
        run(&store, "UPDATE tictactoe_rooms SET expires = expires - 10").await;
    }
    let left: Vec<_> =
        store.find(&codes).await.unwrap().into_iter().flatten().map(|room| room.code).collect();
    assert_eq!(codes.map(|code| left.contains(&code)), [true, false, true, true]);
    assert_eq!(store.count().await, Ok(3));
}

async fn a_game_of_a_later_release_asks_for_a_reload(location: Location) {
    let hub = Hub::start(&location, limits("")).await.unwrap();
    let room = Client::of(&hub).create("classic").await.unwrap().room;
    run(&hub.store, "UPDATE tictactoe_rooms SET game = 'chess'").await;
    assert_eq!(Client::of(&hub).enter(&room, None).await, Err(Refused::NewerRoom));
}
