//! The secrets of this browser's seats. Where storage fails, the tab's name holds one through a reload.

use leptos::prelude::{untrack, window};

use super::stored::Stored;
use crate::state::{
    online::seats::{RoomSeat, Seats},
    saved::shelf::Kept,
};

#[derive(Clone, Copy)]
pub struct SeatStore(pub Stored<Seats>);

impl SeatStore {
    pub fn of_rooms() -> Self {
        Self(Stored::new(None, Seats::default()))
    }

    /// Each is kept under its tournament's code, and has the latest round in it.
    pub fn of_tournaments() -> Self {
        Self(Stored::new(Some("tournament"), Seats::default()))
    }

    pub fn load(self) {
        self.0.follow(Seats::default);
        if let Ok(seat) = serde_json::from_str(&window().name().unwrap_or_default()) {
            self.take(seat);
        }
    }

    pub fn seat(self, room: &str) -> Option<RoomSeat> {
        self.0.peek().of(room).cloned()
    }

    pub fn take(self, seat: RoomSeat) {
        self.change(seat.room.clone(), Box::new(move |seats, _| seats.take(&seat)));
    }

    /// Nothing happens unless the seat is held.
    pub fn edit(self, room: String, change: impl Fn(&mut RoomSeat) + 'static) {
        if self.seat(&room).is_some() {
            self.change(room, Box::new(move |seats, room| seats.edit(room, &change)));
        }
    }

    pub fn give_up(self, room: String) {
        self.change(room, Box::new(Seats::give_up));
    }

    fn change(self, room: String, change: Change) {
        let own = room.clone();
        self.0.update(move |seats| change(seats, &own));
        let at_risk = self.seat(&room).filter(|_| untrack(|| self.0.warning().is_some()));
        _ = window()
            .set_name(&at_risk.and_then(|seat| serde_json::to_string(&seat).ok()).unwrap_or_default());
    }
}

type Change = Box<dyn Fn(&mut Seats, &str)>;
