//! The pure room.

use protocol::{Aside, Code, Proposed, Tally, Wish};
use rules::{
    Mark::{self, O, X},
    Variant,
};

use super::support::{GUEST, HOST, START, side};
use crate::{refusal::Refused, room::Room};

pub fn step(round: u32, number: u32, name: &str) -> Wish {
    Wish::Move { round, number, name: name.into() }
}

pub fn unjoined() -> Room {
    Room::new(Code::from_random(7), Variant::from_setup("classic").unwrap(), side(HOST), None, *START)
}

pub fn granted(room: &Room, player: Mark, wish: &Wish) -> Room {
    room.grant(player, wish, *START).unwrap().unwrap()
}

pub fn after(moves: &str) -> Room {
    let joined = unjoined().join(&side(GUEST), *START).unwrap().unwrap();
    let turns = [X, O].into_iter().cycle().zip(1..).zip(moves.chars());
    turns.fold(joined, |room, ((player, number), name)| {
        granted(&room, player, &step(1, number, &name.to_string()))
    })
}

#[test]
fn a_wrong_move_is_refused() {
    for (player, wish, refused) in [
        (X, step(1, 2, "1"), Refused::NotYourTurn),
        (O, step(1, 2, "5"), Refused::Illegal),
        (O, step(1, 2, "h8"), Refused::Illegal),
        (O, step(1, 4, "1"), Refused::Stale),
        (O, step(0, 2, "1"), Refused::Stale),
        (O, Wish::Again { round: 1 }, Refused::RoundGoesOn),
    ] {
        assert_eq!(after("5").grant(player, &wish, *START), Err(refused), "{wish:?}");
    }
    assert_eq!(after("14253").grant(O, &step(1, 6, "9"), *START), Err(Refused::RoundOver));
}

#[test]
fn asking_twice_is_the_same_as_asking_once() {
    assert_eq!(after("51").grant(X, &step(1, 1, "5"), *START), Ok(None));
    assert_eq!(after("").join(&side(GUEST), *START), Ok(None));
    let resigned = granted(&after("5"), O, &Wish::Resign { round: 1 });
    assert_eq!(resigned.grant(O, &Wish::Resign { round: 1 }, *START), Ok(None));
    assert_eq!(resigned.tally, Tally { x: 1, o: 0, draws: 0 });
}

#[test]
fn the_next_round_takes_both_players_and_has_the_other_opener() {
    let again = Wish::Again { round: 1 };
    let asked = granted(&after("123546879"), X, &again);
    assert_eq!(asked.grant(X, &again, *START), Ok(None));
    let next = granted(&asked, O, &again);
    assert_eq!((next.round_number, next.round.opener(), next.round.len(), next.tally.draws), (2, O, 0, 1));
    assert_eq!(next.grant(X, &again, *START), Ok(None));
    assert_eq!(next.grant(O, &step(1, 1, "5"), *START), Err(Refused::Stale));
}

#[test]
fn the_host_may_move_but_not_resign_before_anyone_joins() {
    assert_eq!(granted(&unjoined(), X, &step(1, 1, "5")).round.len(), 1);
    assert_eq!(unjoined().grant(X, &Wish::Resign { round: 1 }, *START), Err(Refused::NobodyJoined));
}

#[test]
fn in_swap2_the_turn_the_clock_and_a_takeback_go_by_the_rules_and_not_by_the_count() {
    let game = Variant::from_setup("gomoku-swap2").unwrap();
    let empty = Room::new(Code::from_random(7), game, side(HOST), Some(30), *START);
    let mut room = empty.join(&side(GUEST), *START).unwrap().unwrap();
    for ((player, name), number) in
        [(X, "h8"), (X, "i9"), (X, "j8"), (O, "white"), (O, "i7")].into_iter().zip(1..)
    {
        let (wish, now) = (step(1, number, name), *START + i64::from(number) * 20_000);
        assert_eq!(room.grant(!player, &wish, now), Err(Refused::NotYourTurn));
        let view = room.view(None, None, now);
        assert_eq!(
            (view.turn, view.black, view.legal.contains(&"black".into())),
            (player, (number == 5).then_some(X), number == 4)
        );
        room = room.grant(player, &wish, now).unwrap().unwrap();
        assert_eq!(room.grant(player, &wish, now), Ok(None));
        // In a link's room nobody is timed before their first move.
        assert_eq!(room.deadline, (number != 3).then_some(now + 30_000));
    }
    for (by, left) in [(O, 4), (X, 2)] {
        let asked =
            room.hear_aside(by, Aside::Propose { round: 1, moves: 5, what: Proposed::Takeback }, *START);
        let taken = asked.unwrap().unwrap().hear_aside(
            !by,
            Aside::Answer { round: 1, moves: 5, agree: true },
            *START,
        );
        assert_eq!(
            taken.unwrap().map(|room| (room.round.len(), room.outline(*START).turn)),
            Some((left, by))
        );
    }
}
