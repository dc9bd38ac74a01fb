//! A tournament's rules, and tournaments on servers.

use std::{net::Ipv4Addr, sync::Arc, time::Duration};

use protocol::{
    Code, Ending, Person, Reply, TournamentCode,
    tournament::{Order, Phase, Role, View},
};
use rules::Mark;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::{
    simulation::{order, seat, waiting},
    store::{count, run},
    support::{Client, GUEST, HOST, Outsider, START, hash, hubs, limits, on_both, sqlite},
};
use crate::{
    Hub, Location,
    gate::Gate,
    refusal::Refused,
    store::{Database, Store},
    time::{DAY, MINUTE, SECOND},
    tournament::{Ask, Tournament},
};

on_both!(
    a_round_comes_to_its_players_and_counts_once,
    a_host_watches_any_round_and_runs_it_again,
    a_second_host_request_finds_the_first_ones_tournament,
    a_hidden_page_is_not_paired_and_a_replaced_name_goes_at_once,
    a_schema_4_database_goes_on_with_its_tournament,
    a_pause_stops_the_clocks_and_a_removed_player_forfeits,
    an_outage_costs_no_time_and_the_end_needs_no_visitor
);

fn named(name: &str) -> Ask {
    Ask::Join(Person { name: Some(name.into()), ..Person::generated(1) })
}

fn obey(tournament: &mut Tournament, what: Order, player: Option<usize>) -> Result<(), Refused> {
    tournament.grant(&hash(HOST), &order(what, player), 0)
}

#[test]
fn a_name_that_could_be_taken_for_another_is_refused() {
    let mut tournament = waiting(1);
    for (id, name) in [(1, "Ana"), (2, "Straße")] {
        tournament.grant(&seat(id), &named(name), 0).unwrap();
    }
    for twin in ["ana", "ＡＮＡ", "An\u{200d}a", "STRASSE", "Cat 10"] {
        assert_eq!(tournament.grant(&seat(3), &named(twin), 0), Err(Refused::NameTaken), "{twin}");
    }
    tournament.grant(&seat(1), &Ask::Rename(Some("ANA".into())), 0).unwrap();
    obey(&mut tournament, Order::Rename, Some(1)).unwrap();
    assert_eq!(tournament.grant(&seat(1), &Ask::Rename(Some("Rude".into())), 0), Err(Refused::NameFixed));
    obey(&mut tournament, Order::Rename, None).unwrap();
    tournament.grant(&seat(3), &named("Late"), 0).unwrap();
    assert!(tournament.standings().iter().all(|standing| standing.person.name.is_none()));
}

#[test]
fn the_doors_let_in_500_with_names_of_their_own_and_keep_out_whom_they_should() {
    let mut tournament = waiting(500);
    let names: std::collections::HashSet<_> = tournament
        .standings()
        .into_iter()
        .map(|standing| (standing.person.face, standing.person.number))
        .collect();
    assert_eq!(names.len(), 500);
    assert_eq!(tournament.grant(&seat(500), &named("Ana"), 0), Err(Refused::TournamentFull));
    obey(&mut tournament, Order::Remove, Some(7)).unwrap();
    assert_eq!(tournament.grant(&seat(7), &named("Ana"), 0), Err(Refused::Removed));
    assert_eq!(tournament.grant(&hash(HOST), &named("Ana"), 0), Err(Refused::HostOrPlayer));
    assert_eq!(tournament.grant(&seat(1), &order(Order::Close, None), 0), Err(Refused::NotTheHost));
    obey(&mut tournament, Order::Close, None).unwrap();
    assert_eq!(tournament.grant(&seat(500), &named("Ana"), 0), Err(Refused::DoorsClosed));
    assert_eq!(obey(&mut tournament, Order::Remove, Some(999)), Err(Refused::NotAPlayer));
    assert_eq!(obey(&mut waiting(1), Order::Start, None), Err(Refused::TooFewPlayers));
}

#[test]
fn another_device_hosts_only_once_the_first_allows_it() {
    let mut tournament = waiting(2);
    for (device, answer, role) in [(seat(8), Order::Deny, Role::Visitor), (seat(9), Order::Allow, Role::Host)]
    {
        let key = hash(&format!("the key that gets {answer:?}"));
        tournament.grant(&hash(HOST), &Ask::Offer(key.clone()), 0).unwrap();
        tournament.grant(&device, &Ask::Redeem(key.clone()), 0).unwrap();
        assert_eq!(tournament.grant(&seat(7), &Ask::Redeem(key.clone()), 0), Err(Refused::SpentKey));
        assert_eq!(tournament.grant(&device, &order(Order::Allow, None), 0), Err(Refused::NotTheHost));
        obey(&mut tournament, answer, None).unwrap();
        assert_eq!(tournament.role_of(&device, Some(&key), 0), role);
    }
}

#[test]
fn minutes_are_added_once_and_a_pause_keeps_them() {
    let mut tournament = waiting(2);
    obey(&mut tournament, Order::Start, None).unwrap();
    for ask in [
        Ask::Order { order: Order::Extend, player: None, minutes: Some(20), device: None },
        order(Order::Pause, None),
    ] {
        (0..2).for_each(|_| tournament.grant(&hash(HOST), &ask, MINUTE).unwrap());
    }
    tournament.grant(&hash(HOST), &order(Order::Resume, None), DAY).unwrap();
    assert_eq!(tournament.time_left(DAY), 19 * MINUTE);
}

#[tokio::test(start_paused = true)]
async fn wrong_codes_are_slowed_and_a_known_one_never() {
    let pass = Arc::new(Gate::default().admit(Ipv4Addr::LOCALHOST.into(), limits("")).unwrap());
    let (began, class, mut guesses) =
        (Instant::now(), TournamentCode::from_random(0), tokio::task::JoinSet::new());
    pass.wait_for_answer(class, true).await;
    for guess in 1..=130 {
        let pass = Arc::clone(&pass);
        guesses.spawn(async move { pass.wait_for_answer(TournamentCode::from_random(guess), false).await });
    }
    tokio::time::sleep(Duration::from_millis(1)).await;
    pass.wait_for_answer(class, true).await;
    assert_eq!(began.elapsed().as_secs(), 0);
    pass.wait_for_answer(TournamentCode::from_random(999), true).await;
    assert_eq!(began.elapsed().as_secs(), 100);
}

impl Client {
    async fn request(&mut self, message: Value) -> Result<View, Refused> {
        match self.raw(&message.to_string()).await? {
            Some(Reply::Tournament(view)) => Ok(*view),
            other => panic!("{message} got {other:?}"),
        }
    }

    async fn order(&mut self, order: &str, player: Option<usize>) -> View {
        self.request(json!({"type": "order", "order": order, "player": player})).await.unwrap()
    }

    async fn learns(&mut self, holds: impl Fn(&View) -> bool) -> View {
        self.next(|reply| if let Reply::Tournament(view) = reply { Some(*view).filter(&holds) } else { None })
            .await
    }
}

async fn attending(hub: &Arc<Hub>, code: &str, id: usize) -> Result<Client, Refused> {
    let mut client = Client::of(hub);
    client.request(json!({"type": "attend", "protocol": 1, "code": code.to_lowercase(), "secret": format!("the secret of player {id}")})).await?;
    Ok(client)
}

/// The host, X and O, and the code.
async fn started(hubs: &[Arc<Hub>; 2]) -> (Client, Client, Client, String) {
    let mut host = Client::of(&hubs[0]);
    let code = host
        .request(json!({"type": "host", "protocol": 1, "game": "classic", "secret": HOST}))
        .await
        .unwrap()
        .code;
    let (mut x, mut o) =
        (attending(&hubs[0], &code, 0).await.unwrap(), attending(&hubs[1], &code, 1).await.unwrap());
    for (player, name) in [(&mut x, "Ana"), (&mut o, "Ben")] {
        assert_eq!(
            player.request(json!({"type": "join", "person": {"name": name}})).await.unwrap().role,
            Role::Free
        );
    }
    host.order("start", None).await;
    for (player, mark) in [(&mut x, Mark::X), (&mut o, Mark::O)] {
        let room = player.hears(|_| true).await;
        assert_eq!((room.you, room.players.o.unwrap().name), (Some(mark), Some("Ben".into())));
    }
    (host, x, o, code)
}

async fn a_round_comes_to_its_players_and_counts_once(location: Location) {
    let hubs = hubs(&location).await;
    let (mut host, mut x, mut o, code) = started(&hubs).await;
    let mut second_tab = attending(&hubs[1], &code, 0).await.unwrap();
    second_tab.hears(|room| room.you == Some(Mark::X)).await;
    second_tab.play(1, "5").await.unwrap();
    host.learns(|view| view.players == 2 && view.boards.first().is_some_and(|board| board.moves == ["5"]))
        .await;
    o.say(json!({"type": "resign", "round": 1})).await.unwrap();
    assert_eq!(o.say(json!({"type": "again", "round": 1})).await, Err(Refused::NoRematchHere));
    assert_eq!(x.hears(|room| room.round == 3).await.you, Some(Mark::O));
    assert_eq!(x.say(json!({"type": "resign", "round": 1})).await, Err(Refused::Stale));
    let points: Vec<_> = host
        .order("close", None)
        .await
        .standings
        .iter()
        .map(|standing| (standing.rank, standing.points, standing.played))
        .collect();
    assert_eq!(points, [(1, 2, 1), (2, 0, 1)]);
    assert_eq!((hubs[0].store.count().await, count(&hubs[0].store, "tictactoe_rooms").await), (Ok(0), 1));

    assert_eq!(
        host.request(json!({"type": "order", "order": "delete"})).await,
        Err(Refused::NoSuchTournament)
    );
    assert_eq!(attending(&hubs[0], &code, 5).await.err(), Some(Refused::NoSuchTournament));
    assert_eq!(
        (
            count(&hubs[0].store, "tictactoe_rooms").await,
            count(&hubs[0].store, "tictactoe_tournaments").await
        ),
        (0, 0)
    );
}

async fn a_host_watches_any_round_and_runs_it_again(location: Location) {
    let hubs = hubs(&location).await;
    let (mut host, mut x, mut o, _) = started(&hubs).await;
    let watch = |player: usize| json!({"type": "watch", "player": player});
    assert_eq!(x.request(watch(1)).await, Err(Refused::NotTheHost));
    assert_eq!(host.request(watch(2)).await, Err(Refused::NotAPlayer));
    host.request(watch(1)).await.unwrap();
    x.play(1, "5").await.unwrap();
    host.learns(|view| view.watched.as_ref().is_some_and(|round| round.moves == ["5"])).await;
    assert_eq!(host.order("stop", None).await.phase, Phase::Over);

    let again = host.order("again", None).await;
    assert_eq!((again.phase, again.players, again.watched), (Phase::Waiting, 2, None));
    assert_eq!(count(&hubs[0].store, "tictactoe_rooms").await, 0);
    o.learns(|view| view.phase == Phase::Waiting && view.you.as_ref().is_some_and(|you| you.points == 0))
        .await;
    host.order("start", None).await;
    assert!(o.hears(|room| room.round == 3).await.moves.is_empty());
}

async fn a_pause_stops_the_clocks_and_a_removed_player_forfeits(location: Location) {
    let hubs = hubs(&location).await;
    let (mut host, mut x, mut o, _) = started(&hubs).await;
    assert_eq!(host.order("pause", None).await.phase, Phase::Paused);
    o.hears(|room| room.paused).await;
    let moved = x.play(1, "5").await.unwrap();
    assert_eq!(
        (moved.paused, moved.ms_left, hubs[0].store.next_deadline().await),
        (true, Some(30_000), Ok(None))
    );
    host.order("resume", None).await;
    o.hears(|room| !room.paused).await;
    run(&hubs[0].store, "UPDATE tictactoe_rooms SET deadline = 1").await;
    o.learns(|view| view.role == Role::Resting).await;
    assert_ne!(o.request(json!({"type": "ready"})).await.unwrap().role, Role::Resting);
    x.hears(|room| room.round == 3).await;
    let view = host.order("remove", Some(1)).await;
    assert_eq!((view.players, view.standings[0].points), (1, 4));
    o.learns(|view| view.role == Role::Removed).await;
}

async fn an_outage_costs_no_time_and_the_end_needs_no_visitor(location: Location) {
    let (store, mut tournament) = (Store(Database::open(&location).await.unwrap()), waiting(2));
    tournament.state.since = *START;
    store.add_tournament(&tournament, 9).await.unwrap();
    let step = async |now, change: &dyn Fn(&mut Tournament)| {
        store.step_tournament(tournament.code, None, now, change).await.unwrap()
    };
    let start = |tournament: &mut Tournament| {
        tournament.grant(&hash(HOST), &order(Order::Start, None), *START).unwrap();
        tournament.see(|_| true, &[], *START);
    };
    let room =
        Code::parse(&step(*START, &start).await.tournament.state.entrants[0].round.as_ref().unwrap().room)
            .unwrap();
    store.sweep_clocks(*START + MINUTE, true).await.unwrap();
    let ends = *START + 16 * MINUTE;
    assert_eq!(
        [store.overdue_tournaments(ends - 1).await, store.overdue_tournaments(ends).await],
        [Ok(vec![]), Ok(vec![tournament.code])]
    );
    assert_eq!(step(ends + 2 * MINUTE - SECOND, &|_| ()).await.tournament.state.phase, Phase::Running);
    let over = step(ends + 2 * MINUTE, &|_| ()).await;
    assert_eq!(
        (over.tournament.state.phase, over.adjusted[0].code, over.adjusted[0].ending()),
        (Phase::Over, room, Some(Ending::TournamentOver))
    );
    assert!(over.tournament.standings().iter().all(|standing| (standing.rank, standing.points) == (1, 1)));
    for (days, left) in [(6, 1), (8, 0)] {
        store.delete_expired_tournaments(ends + days * DAY).await.unwrap();
        assert_eq!(
            (count(&store, "tictactoe_rooms").await, count(&store, "tictactoe_tournaments").await),
            (left, left)
        );
    }
}

#[tokio::test]
async fn a_server_ends_a_tournament_that_everyone_has_left() {
    let (location, _folder) = sqlite();
    let hubs = hubs(&location).await;
    let code = TournamentCode::parse(&started(&hubs).await.3).unwrap();
    run(&hubs[0].store, "UPDATE tictactoe_tournaments SET ends = ends - 20 * 60000").await;
    let ends = async {
        while hubs[0].store.tournament(code, None, 0).await.unwrap().state.phase != Phase::Over {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(30), ends).await.unwrap();
}

#[tokio::test]
async fn past_the_limit_no_tournament_gives_way() {
    let (location, _folder) = sqlite();
    let store = Store(Database::open(&location).await.unwrap());
    let add = async |code, players| {
        store
            .add_tournament(&Tournament { code: TournamentCode::from_random(code), ..waiting(players) }, 2)
            .await
    };
    assert_eq!(
        [add(1, 1).await, add(1, 0).await, add(2, 0).await, add(3, 1).await],
        [Ok(true), Ok(false), Ok(true), Err(Refused::TooManyTournaments)]
    );
}

async fn a_second_host_request_finds_the_first_ones_tournament(location: Location) {
    let (hubs, host) =
        (hubs(&location).await, json!({"type": "host", "protocol": 1, "game": "classic", "secret": HOST}));
    let [mut one, mut other] = hubs.each_ref().map(Client::of);
    let (first, second) = tokio::join!(one.request(host.clone()), other.request(host.clone()));
    let codes = [first, second, one.request(host).await].map(|view| view.unwrap().code);
    assert!(codes.iter().all(|code| *code == codes[0]));
    assert_eq!(count(&hubs[0].store, "tictactoe_tournaments").await, 1);
}

async fn a_hidden_page_is_not_paired_and_a_replaced_name_goes_at_once(location: Location) {
    let hubs = hubs(&location).await;
    let (mut host, mut x, _o, code) = started(&hubs).await;
    let mut late = Vec::new();
    for (id, hidden) in [(2, true), (3, false), (4, false)] {
        let mut player = attending(&hubs[id % 2], &code, id).await.unwrap();
        player.raw(&json!({"type": "hidden", "hidden": hidden}).to_string()).await.unwrap();
        player.request(json!({"type": "join", "person": {"name": format!("Rude {id}")}})).await.unwrap();
        late.push(player);
    }
    assert_eq!(late[1].hears(|_| true).await.room, late[2].hears(|_| true).await.room);
    let has_name =
        |view: &View| view.standings.iter().any(|line| line.person.name.as_deref() == Some("Rude 2"));
    assert!(has_name(&x.request(json!({"type": "ready"})).await.unwrap()));
    host.order("rename", Some(2)).await;
    // The standings alone would come after 20 seconds.
    tokio::time::timeout(Duration::from_secs(10), x.learns(|view| !has_name(view))).await.unwrap();
}

async fn a_schema_4_database_goes_on_with_its_tournament(location: Location) {
    let mut outsider = Outsider::of(&location).await;
    outsider.migrate_to(4).await;
    outsider.run(include_str!("../../../../fixtures/rooms-schema-4.sql")).await;
    let hub = Hub::start(&location, limits("")).await.unwrap();
    let mut ana = Client::of(&hub);
    let attend =
        json!({"type": "attend", "protocol": 1, "code": "TEPCWW", "secret": "the secret words of Ana"});
    let view = ana.request(attend).await.unwrap();
    assert_eq!(
        (view.phase, view.role, view.players, view.you.unwrap().points),
        (Phase::Running, Role::Playing, 2, 2)
    );
    let round = ana.hears(|room| room.moves == ["5"] && room.you == Some(Mark::O)).await.round;
    ana.say(json!({"type": "move", "round": round, "number": 2, "move": "1"})).await.unwrap();
    ana.say(json!({"type": "resign", "round": round})).await.unwrap();
    ana.learns(|view| view.standings.iter().all(|line| (line.points, line.played) == (2, 2))).await;
    let room = Client::of(&hub).enter("DYE7KYMAA3QQP", Some(GUEST)).await.unwrap();
    assert_eq!(
        (room.you, room.moves, room.players.x.unwrap().name),
        (Some(Mark::O), vec!["5".into()], Some("Ana".into()))
    );
}
