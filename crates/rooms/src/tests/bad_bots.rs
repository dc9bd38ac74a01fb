//! What one client in a loop, one frozen server or one wrong clock costs everybody else.

use std::{net::Ipv4Addr, sync::Arc, time::Duration};

use protocol::{
    Person, TournamentCode,
    tournament::{MOST_PLAYERS, Order, Role},
};
use rules::Outcome;
use serde_json::json;
use tokio::time::{Instant, sleep, timeout};

use super::{
    hosting::{obey, pair, running, seen_by},
    simulation::{seat, waiting},
    store::count,
    strangers::seeker,
    support::{Client, GUEST, HOST, hash, hubs, limits, postgres, sqlite},
};
use crate::{
    Hub,
    gate::{Gate, Pass},
    queue::{Seeker, pairs},
    refusal::Refused,
    time::{MINUTE, SECOND, Steady},
    tournament::{Ask, Finished},
    visitor::Visitor,
};

fn school() -> Arc<Pass> {
    Arc::new(Gate::default().admit(Ipv4Addr::LOCALHOST.into(), limits("")).unwrap())
}

#[tokio::test(start_paused = true)]
async fn a_bot_that_retries_a_wrong_code_and_hangs_up_keeps_a_pupil_waiting_for_a_second_at_most() {
    let pass = school();
    for _ in 0..1200 {
        _ = timeout(Duration::from_millis(100), pass.wait_for_answer(TournamentCode::from_random(1), false))
            .await;
    }
    let began = Instant::now();
    pass.wait_for_answer(TournamentCode::from_random(2), true).await;
    assert!(began.elapsed() <= Duration::from_secs(1));
}

#[tokio::test(start_paused = true)]
async fn a_bot_that_makes_rooms_in_a_loop_is_slowed_and_its_neighbour_is_served() {
    let (pass, began) = (school(), Instant::now());
    let own = Arc::clone(&pass);
    let bot = tokio::spawn(async move {
        for _ in 0..2000 {
            own.new_room(limits("")).await.unwrap();
        }
    });
    for _ in 0..10 {
        sleep(Duration::from_secs(3)).await;
        assert_eq!(timeout(Duration::from_millis(200), pass.new_room(limits(""))).await, Ok(Ok(())));
    }
    bot.await.unwrap();
    assert_eq!(began.elapsed().as_secs(), 60);
}

#[tokio::test]
async fn a_bot_that_fills_the_database_displaces_its_own_rooms_and_no_older_one() {
    let (location, _folder) = sqlite();
    let hub =
        Hub::start(&location, limits("--max-rooms 1010 --max-new-rooms-per-minute 9999")).await.unwrap();
    let visit = |address: [u8; 4]| {
        Client(Visitor::new(Arc::clone(&hub), hub.gate.admit(address.into(), hub.limits).unwrap()))
    };
    let (mut person, bot) = (visit([192, 0, 2, 1]), [192, 0, 2, 2]);
    let room = person.create("classic").await.unwrap().room;
    super::store::run(&hub.store, "UPDATE tictactoe_rooms SET expires = expires - 10").await;
    for _ in 0..1030 {
        visit(bot).create("classic").await.unwrap();
    }
    hub.gate.forget_idle(std::time::Instant::now() + Duration::from_secs(3600));
    visit([192, 0, 2, 3]).create("classic").await.unwrap();
    assert_eq!(hub.store.count().await, Ok(1010));
    assert!(Client::of(&hub).enter(&room, None).await.is_ok());
}

#[tokio::test]
async fn sockets_that_a_bot_has_leaked_give_way_and_a_players_does_not() {
    let (location, _folder) = sqlite();
    let hub = Hub::start(&location, limits("--max-sockets-per-address 2")).await.unwrap();
    let (mut player, mut leaked) = (Client::of(&hub), Client::of(&hub));
    player.create("classic").await.unwrap();
    player.play(1, "5").await.unwrap();
    leaked.create("classic").await.unwrap();
    leaked.raw(r#"{"type":"pong"}"#).await.unwrap();
    tokio::time::pause();
    tokio::time::advance(Duration::from_secs(5)).await;
    let admit = || hub.gate.admit(Ipv4Addr::LOCALHOST.into(), hub.limits);
    let _pupil = admit().unwrap();
    let news = leaked.0.news().await;
    assert_eq!(leaked.0.tell(news).await, Err(Refused::TooManySocketsFromAddress));
    assert_eq!(admit().err(), Some(Refused::TooManySocketsFromAddress));
}

#[test]
fn people_whom_a_bot_has_left_meet_each_other_and_not_the_bot() {
    let [one, other] = [HOST, GUEST].map(|secret| Seeker { was_left: true, ..seeker(secret, "classic", 0) });
    let bot = seeker("the bot's newest secret", "classic", SECOND);
    assert_eq!(pairs(vec![one.clone(), bot.clone()], 4 * SECOND).len(), 0);
    let later = Seeker { since: 2 * SECOND, ..other };
    assert_eq!(pairs(vec![one.clone(), bot.clone(), later.clone()], 5 * SECOND), [[one.clone(), later]]);
    assert_eq!(pairs(vec![one, bot], 6 * SECOND).len(), 1);
}

#[test]
fn absent_players_who_never_played_give_way_the_latest_first_and_the_host_sees_who_is_away() {
    let (mut tournament, join) = (waiting(MOST_PLAYERS), Ask::Join(Person::generated(1)));
    let gone: Vec<_> = (0..MOST_PLAYERS).filter(|id| id % 2 == 0).map(seat).collect();
    tournament.see(|who| !gone.contains(who), &gone, 0);
    assert_eq!(
        (seen_by(&tournament, &hash(HOST)).away.len(), seen_by(&tournament, &seat(1)).away.len()),
        (250, 0)
    );
    tournament.grant(&seat(900), &join, 0).unwrap();
    assert_eq!(
        [0, 498, 499, 900].map(|id| tournament.id_of(&seat(id))),
        [Some(0), None, Some(499), Some(498)]
    );
    for id in 1000..1400 {
        let last = tournament.players().last().unwrap().0;
        obey(&mut tournament, Order::Remove, Some(last));
        tournament.grant(&seat(id), &join, 0).unwrap();
    }
}

#[test]
fn whoever_resigns_two_rounds_at_once_rests() {
    let mut tournament = running(2);
    for (now, role) in [(0, Role::Free), (MINUTE, Role::Resting)] {
        let room = pair(&mut tournament, now).remove(0);
        let (outcome, was_given_up) =
            (Outcome::Win(room.seat_of(&seat(1)).unwrap()), Finished::is_given_up(true, 1));
        tournament.count(
            &[Finished { room: room.code.to_string(), outcome, was_on_time: false, was_given_up }],
            now,
        );
        assert_eq!([0, 1].map(|id| seen_by(&tournament, &seat(id)).role), [role, Role::Free]);
    }
}

#[tokio::test]
async fn one_address_makes_only_so_many_tournaments_and_asking_again_is_free() {
    let (location, _folder) = sqlite();
    let hub = Hub::start(&location, limits("--max-new-tournaments-per-day 1")).await.unwrap();
    for (secret, refusal) in [(HOST, None), (HOST, None), (GUEST, Some(Refused::TooManyNewTournaments))] {
        let host = json!({"type": "host", "protocol": 1, "game": "classic", "secret": secret});
        assert_eq!(Client::of(&hub).raw(&host.to_string()).await.err(), refusal);
        hub.gate.forget_idle(std::time::Instant::now() + Duration::from_secs(3600));
    }
    assert_eq!(count(&hub.store, "tictactoe_tournaments").await, 1);
}

#[tokio::test]
async fn a_server_pairs_on_while_another_is_frozen_with_the_lock() {
    let [frozen, healthy] = hubs(&postgres().await).await;
    let mut link = frozen.store.0.link().await.unwrap();
    let mut transaction = link.transaction().await.unwrap();
    transaction.take_job("queue").await.unwrap();
    let (mut one, mut other) = (Client::of(&healthy), Client::of(&healthy));
    one.seek("classic", HOST, HOST).await;
    other.seek("classic", GUEST, GUEST).await;
    assert_eq!(one.hears(|_| true).await.room, other.hears(|_| true).await.room);
    assert!(transaction.commit().await.is_err());
}

#[test]
fn the_time_goes_on_when_the_systems_clock_steps_back() {
    let (clock, noon) = (Steady::new(), 720 * MINUTE);
    let readings = [(noon, 0), (noon - 59 * MINUTE, MINUTE), (noon + 9 * MINUTE, 2 * MINUTE)];
    assert_eq!(
        readings.map(|(system, stopwatch)| clock.read(system, stopwatch) - noon),
        [0, MINUTE, 9 * MINUTE]
    );

    // A server that starts afresh finds a waiting tournament whose players joined in its future.
    let mut tournament = running(2);
    tournament.state.entrants.iter_mut().for_each(|entrant| entrant.free_at = 60 * MINUTE);
    assert_eq!([0, 6 * SECOND].map(|now| pair(&mut tournament, now).len()), [0, 1]);
}
