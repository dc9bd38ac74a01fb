//! What a host can do for a class, and take back.

use protocol::{
    Code, Person,
    tournament::{Order, Phase, Role, View},
};
use rules::{Mark, Outcome};

use super::{
    simulation::{order, seat, waiting},
    support::{HOST, hash},
};
use crate::{
    refusal::Refused,
    room::Room,
    secret::{SecretHash, random_bits},
    time::{MINUTE, Millis, SECOND},
    tournament::{Ask, Finished, Tournament},
};

pub fn obey(tournament: &mut Tournament, what: Order, player: Option<usize>) {
    // Each is given twice, which has to be the same as once.
    (0..2).for_each(|_| tournament.grant(&hash(HOST), &order(what, player), 0).unwrap());
}

pub fn seen_by(tournament: &Tournament, who: &SecretHash) -> View {
    tournament.view(&tournament.standings(), who, None, 0)
}

pub fn running(players: usize) -> Tournament {
    let mut tournament = waiting(players);
    obey(&mut tournament, Order::Start, None);
    tournament
}

pub fn pair(tournament: &mut Tournament, now: Millis) -> Vec<Room> {
    tournament.see(|_| true, &[], now);
    tournament.begin_rounds(|| Code::from_random(random_bits()), now).rooms
}

fn finish(tournament: &mut Tournament, rooms: &[Room], now: Millis) {
    let won = |room: &Room| Finished {
        room: room.code.to_string(),
        outcome: Outcome::Win(Mark::X),
        was_on_time: false,
        was_given_up: false,
    };
    tournament.count(&rooms.iter().map(won).collect::<Vec<_>>(), now);
}

#[test]
fn a_removed_player_and_replaced_names_come_back_but_a_rude_one_stays_away() {
    let mut tournament = waiting(0);
    for (id, name) in ["Ana", "Ben", "Rude"].into_iter().enumerate() {
        tournament
            .grant(&seat(id), &Ask::Join(Person { name: Some(name.into()), ..Person::generated(1) }), 0)
            .unwrap();
    }
    let names = |tournament: &Tournament| {
        tournament.standings().into_iter().filter_map(|line| line.person.name).collect::<Vec<_>>()
    };
    obey(&mut tournament, Order::Remove, Some(0));
    assert_eq!(seen_by(&tournament, &hash(HOST)).removed[0].person.name.as_deref(), Some("Ana"));
    assert_eq!(seen_by(&tournament, &seat(1)).removed, []);
    obey(&mut tournament, Order::Rename, Some(2));
    obey(&mut tournament, Order::Rename, None);
    obey(&mut tournament, Order::Readmit, Some(0));
    assert_eq!((tournament.standings().len(), names(&tournament).len()), (3, 0));
    obey(&mut tournament, Order::Restore, None);
    assert_eq!(names(&tournament), ["Ana", "Ben"]);
    obey(&mut tournament, Order::Restore, Some(2));
    assert_eq!(names(&tournament), ["Ana", "Ben", "Rude"]);
}

#[test]
fn an_extend_with_no_minutes_and_a_spent_key_count_once_too() {
    let (mut tournament, key) = (running(2), hash("the key on the projector"));
    obey(&mut tournament, Order::Extend, None);
    assert_eq!(tournament.state.settings.minutes, 20);
    tournament.grant(&hash(HOST), &order(Order::Extend, None), MINUTE).unwrap();
    assert_eq!(tournament.state.settings.minutes, 25);
    for (device, answer) in [(8, Ok(())), (9, Err(Refused::SpentKey))] {
        tournament.grant(&hash(HOST), &Ask::Offer(key.clone()), 0).unwrap();
        assert_eq!(tournament.grant(&seat(device), &Ask::Redeem(key.clone()), 0), answer);
    }
}

#[test]
fn ties_go_by_wins_and_then_by_the_opponents_points_and_the_idle_come_last() {
    let mut tournament = waiting(7);
    let results: [(u32, u32, u32, &[usize]); 7] = [
        (0, 0, 0, &[]),
        (0, 2, 0, &[6, 6]),
        (1, 0, 0, &[6]),
        (1, 0, 0, &[1]),
        (1, 0, 0, &[6]),
        (2, 0, 0, &[6, 6]),
        (0, 0, 1, &[0]),
    ];
    for (entrant, (wins, draws, losses, met)) in tournament.state.entrants.iter_mut().zip(results) {
        (entrant.wins, entrant.draws, entrant.losses, entrant.opponents) = (wins, draws, losses, met.into());
    }
    let ranks: Vec<_> = tournament.standings().iter().map(|line| (line.id, line.rank)).collect();
    assert_eq!(ranks, [(5, 1), (3, 2), (2, 3), (4, 3), (1, 4), (6, 5), (0, 6)]);
}

#[test]
fn a_break_begins_after_the_round_and_lasts_until_ready() {
    let mut tournament = running(2);
    let rooms = pair(&mut tournament, 0);
    tournament.grant(&seat(0), &Ask::Break(true), 0).unwrap();
    assert_eq!(seen_by(&tournament, &seat(0)).role, Role::Playing);
    finish(&mut tournament, &rooms, 0);
    assert_eq!(
        (seen_by(&tournament, &seat(0)).role, pair(&mut tournament, MINUTE).len()),
        (Role::Resting, 0)
    );
    tournament.grant(&seat(0), &Ask::Break(false), MINUTE).unwrap();
    assert_eq!(pair(&mut tournament, MINUTE).len(), 1);
}

#[test]
fn a_player_moves_to_the_device_that_has_knocked_with_their_points_and_their_round() {
    let mut tournament = running(2);
    let first = pair(&mut tournament, 0);
    finish(&mut tournament, &first, 0);
    let (room, before) = (pair(&mut tournament, 9 * SECOND).remove(0), tournament.clone());
    let to = |device| Ask::Order { order: Order::Move, player: Some(0), minutes: None, device };
    tournament.grant(&seat(9), &Ask::Knock, 0).unwrap();
    assert_eq!(tournament.grant(&hash(HOST), &to(Some(1)), 0), Err(Refused::NoSuchDevice));
    let number = seen_by(&tournament, &seat(9)).knock;
    assert_eq!(tournament.grant(&seat(9), &to(number), 0), Err(Refused::NotTheHost));
    (0..2).for_each(|_| tournament.grant(&hash(HOST), &to(number), 0).unwrap());
    assert_eq!(
        (seen_by(&tournament, &seat(9)).you.unwrap().points, seen_by(&tournament, &seat(0)).role),
        (2, Role::Visitor)
    );
    let moved = tournament.adjusted(&room, 0).filter(|_| tournament.has_moved_on_from(&before, 0)).unwrap();
    assert_eq!(
        (moved.seat_of(&seat(9)), moved.seat_of(&seat(0)), moved.version),
        (Some(Mark::O), None, room.version + 1)
    );
}

#[test]
fn end_lets_a_round_finish_and_stop_draws_it_at_once() {
    let mut tournament = running(2);
    let room = pair(&mut tournament, 0).remove(0);
    obey(&mut tournament, Order::End, None);
    assert_eq!((tournament.adjusted(&room, 0), tournament.state.phase), (None, Phase::Running));
    obey(&mut tournament, Order::Stop, None);
    assert_eq!(tournament.adjusted(&room, 0).unwrap().outcome(), Some(Outcome::Draw));
}
