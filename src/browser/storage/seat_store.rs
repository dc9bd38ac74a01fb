//! The secrets of this browser's seats. Where storage fails, the tab's name holds one through a reload.

use leptos::prelude::{untrack, window};

use super::stored::Stored;
use crate::state::online::seats::{RoomSeat, Seats};

#[derive(Clone, Copy)]
pub struct SeatStore(pub Stored<Seats>);

impl SeatStore {
    pub fn new() -> Self {
        Self(Stored::new(None, Seats::default()))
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
        let room = seat.room.clone();
        self.0.update(move |seats| seats.take(&seat));
        self.name_tab(self.seat(&room).filter(|_| untrack(|| self.0.warning().is_some())));
    }

    pub fn give_up(self, room: String) {
        self.0.update(move |seats| seats.give_up(&room));
        self.name_tab(None);
    }

    fn name_tab(self, seat: Option<RoomSeat>) {
        _ = window().set_name(&seat.and_then(|seat| serde_json::to_string(&seat).ok()).unwrap_or_default());
    }
}
