//! Puts a room's finished round into this browser's history, once.

use crate::{
    browser::{
        clock,
        storage::{Stored, seat_store::SeatStore},
    },
    state::{
        conventions::Conventions,
        history::rounds::{History, ONLINE_RIVAL, Past},
        online::{room_view::Room, seats::RoomSeat},
        play::results::{Results, verdict},
    },
};

/// Also one that ended while the player was away: the next cannot start without them.
pub fn finished_round(room: &Room, seats: SeatStore, history: Stored<History>) -> Option<()> {
    let (view, outcome, you) = (&room.view, room.outcome()?, room.view.you?);
    let seat = seats.seat(&view.room).filter(|seat| seat.counted < view.round)?;
    seats.take(RoomSeat { counted: view.round, ..seat });

    let id =
        Some(view.room.bytes().fold(view.round, |id, byte| id.wrapping_mul(31).wrapping_add(byte.into())));
    let results = Stored::new(room.round.position().key_part(), Results::default());
    results.update(move |results| results.count(ONLINE_RIVAL, verdict(outcome, Some(!you)), true, id));
    let mut past = Past::new(room.round, ONLINE_RIVAL, Some(you), clock::seconds());
    (past.resigned, past.id) = (view.resigned, id);
    history.update(move |history| history.add(&past));
    Some(())
}
