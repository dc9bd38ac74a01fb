//! Finding a stranger.

use std::collections::HashMap;

use protocol::{Crowd, Kind, Person, Reply};
use tokio::task::JoinSet;

use super::support::{Client, hash, hubs, limits, on_both, sqlite};
use crate::{
    Hub, Location,
    queue::{Seeker, pairs},
    refusal::Refused,
};

on_both!(
    of_101_at_once_100_play_and_one_waits,
    a_cancel_at_the_instant_of_pairing_gives_the_other_its_old_place,
    whoever_leaves_is_paired_with_nobody
);

fn secret(number: impl std::fmt::Display) -> String {
    format!("the secret of number {number}")
}

async fn seeking(hub: &std::sync::Arc<Hub>, number: usize) -> Client {
    let mut client = Client::of(hub);
    client.seek("classic", &secret(number), &secret(number)).await;
    client
}

async fn counts(client: &mut Client, playing: u32, waiting: u32) {
    let is_it = |crowd: &Crowd| (crowd.playing, crowd.waiting) == (playing, waiting);
    client.next(|reply| matches!(reply, Reply::Seeking(crowd) if is_it(&crowd)).then_some(())).await;
}

#[test]
fn the_longest_waiting_for_a_game_meet_but_never_a_browser_with_itself() {
    let seeker = |(since, game, browser): (i64, &str, &str)| Seeker {
        seat: hash(&secret(since)),
        browser: hash(&secret(browser)),
        game: game.into(),
        person: Person::default(),
        since,
        after: None,
        was_left: false,
    };
    let seekers = [
        (5, "classic", "d"),
        (1, "classic", "a"),
        (2, "reverse", "b"),
        (3, "classic", "a"),
        (4, "classic", "c"),
        (6, "classic", "e"),
    ];
    let found: Vec<_> = pairs(seekers.map(seeker).into(), 9)
        .into_iter()
        .map(|pair| pair.map(|seeker| seeker.since))
        .collect();
    assert_eq!(found, [[1, 4], [3, 5]]);
}

async fn of_101_at_once_100_play_and_one_waits(location: Location) {
    let (hubs, mut seekers) = (hubs(&location).await, JoinSet::new());
    for number in 0..101 {
        let mut client = seeking(&hubs[number % 2], number).await;
        seekers.spawn(async move { (client.hears(|_| true).await, client) });
    }
    let (mut rooms, mut clients) = (HashMap::<_, Vec<_>>::new(), Vec::new());
    while clients.len() < 100 {
        let (view, client) = seekers.join_next().await.unwrap().unwrap();
        assert_eq!((view.kind, view.clock), (Kind::Strangers, Some(30)));
        assert_eq!(view.players.o, Some(Person { face: "fox".into(), number: 27, name: None }));
        rooms.entry(view.room).or_default().push(view.you.unwrap());
        clients.push(client);
    }
    assert!(rooms.len() == 50 && rooms.values().all(|sides| sides[0] != sides[1]));
    let mut other_game = Client::of(&hubs[0]);
    other_game.seek("reverse", &secret(999), &secret(999)).await;
    counts(&mut other_game, 100, 2).await;
    assert_eq!(hubs[0].store.count().await, Ok(50));
}

async fn a_cancel_at_the_instant_of_pairing_gives_the_other_its_old_place(location: Location) {
    let hubs = hubs(&location).await;
    let mut first = seeking(&hubs[0], 1).await;
    counts(&mut first, 0, 1).await;
    let mut fickle = seeking(&hubs[1], 2).await;
    first.hears(|_| true).await;
    let mut later = seeking(&hubs[0], 3).await;
    counts(&mut later, 2, 1).await;
    assert_eq!(fickle.raw(r#"{"type": "cancel"}"#).await, Ok(Some(Reply::Cancelled)));
    first.next(|reply| matches!(reply, Reply::Seeking(_)).then_some(())).await;
    let (view, other) = (first.hears(|_| true).await, later.hears(|_| true).await);
    assert_eq!(view.room, other.room);
}

async fn whoever_leaves_is_paired_with_nobody(location: Location) {
    let hubs = hubs(&location).await;
    let (mut gone, mut witness) = (seeking(&hubs[0], 1).await, Client::of(&hubs[1]));
    witness.seek("reverse", &secret(2), &secret(2)).await;
    counts(&mut gone, 0, 2).await;
    counts(&mut witness, 0, 2).await;
    drop(gone);
    counts(&mut witness, 0, 1).await;
    counts(&mut seeking(&hubs[1], 3).await, 0, 2).await;
}

#[tokio::test]
async fn the_same_secret_finds_its_room_again_and_the_limit_on_rooms_holds() {
    let (location, _folder) = sqlite();
    let hub = Hub::start(&location, limits("--max-rooms 1")).await.unwrap();
    let (mut one, mut other) = (seeking(&hub, 1).await, seeking(&hub, 2).await);
    let room = one.hears(|_| true).await.room;
    other.hears(|_| true).await;
    drop(one);
    assert_eq!(seeking(&hub, 1).await.hears(|_| true).await.room, room);
    let (mut third, _fourth) = (seeking(&hub, 3).await, seeking(&hub, 4).await);
    let mut answer = Ok(None);
    while answer.is_ok() {
        let news = third.0.news().await;
        answer = third.0.tell(news).await;
    }
    assert_eq!(answer, Err(Refused::TooManyRooms));
}
