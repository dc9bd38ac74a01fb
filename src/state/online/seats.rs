//! The seats that this browser holds in rooms.

use protocol::{LIFETIME_DAYS, MOST_LOOKED_AT, View};
use rules::Mark;
use serde::{Deserialize, Serialize};

const LIFETIME_SECONDS: u32 = LIFETIME_DAYS * 24 * 60 * 60;

/// The one last used comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats {
    seats: Vec<RoomSeat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomSeat {
    pub room: String,
    pub secret: String,
    pub you: Mark,
    /// Like `big-15-5`.
    pub game: String,
    /// When the room was last known to exist, in seconds since 1970.
    pub seen: u32,
    /// The last round that has gone into this browser's history.
    pub counted: u32,
}

impl Seats {
    pub fn of(&self, room: &str) -> Option<&RoomSeat> {
        self.seats.iter().find(|seat| seat.room == room)
    }

    /// As many as the server will tell of at once.
    pub fn latest(&self) -> &[RoomSeat] {
        &self.seats[..self.seats.len().min(MOST_LOOKED_AT)]
    }

    /// A seat that is held already keeps its secret, which another tab may have sent.
    pub fn take(&mut self, seat: &RoomSeat) {
        let held = self.of(&seat.room).unwrap_or(seat).clone();
        let seat = RoomSeat { seen: seat.seen, counted: seat.counted.max(held.counted), ..held };
        self.give_up(&seat.room);
        self.seats.insert(0, seat);
    }

    pub fn give_up(&mut self, room: &str) {
        self.seats.retain(|seat| seat.room != room);
    }

    /// A room that is not `found` keeps its seat until it must have expired, as its database may come back.
    pub fn review(&mut self, found: &[View], now: u32) {
        self.seats.retain(|seat| {
            found.iter().any(|view| view.room == seat.room)
                || now.saturating_sub(seat.seen) <= LIFETIME_SECONDS
        });
    }
}
