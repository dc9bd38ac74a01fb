//! Puts a room's finished round into this browser's history, once.

use protocol::View;

use crate::{
    browser::{
        clock,
        storage::{Stored, seat_store::SeatStore},
    },
    state::{
        conventions::Conventions,
        history::rounds::{History, ONLINE_RIVAL, Past},
        online::room_view::Room,
        play::results::{Results, verdict},
    },
};

/// Takes in the answer to a `look`, in which rounds may have ended while the player was away.
pub fn hear_of_rooms(views: Vec<View>, seats: SeatStore, history: Stored<History>) {
    let now = clock::seconds();
    seats.0.update(move |seats| seats.review(&views, now));
    for seat in seats.0.peek().latest() {
        seat.remembered().room.and_then(|room| finished_round(&room, &seat.room, seats, history));
    }
}

/// `code` is what the seat is kept under. No round is missed, as the next cannot start without this player.
pub fn finished_round(room: &Room, code: &str, seats: SeatStore, history: Stored<History>) -> Option<()> {
    let (view, outcome, you) = (&room.view, room.outcome()?, room.view.you?);
    let round = view.round;
    seats.seat(code).filter(|seat| seat.counted < round)?;
    seats.edit(code.into(), move |seat| seat.counted = round);

    let id = Some(view.room.bytes().fold(round, |id, byte| id.wrapping_mul(31).wrapping_add(byte.into())));
    let results = Stored::new(room.round.position().key_part(), Results::default());
    results.update(move |results| results.count(ONLINE_RIVAL, verdict(outcome, Some(!you)), true, id));
    let mut past = Past::new(room.round, ONLINE_RIVAL, Some(you), clock::seconds());
    (past.resigned, past.was_late, past.id) = (view.resigned, room.was_lost_on_time(), id);
    history.update(move |history| history.add(&past));
    Some(())
}
