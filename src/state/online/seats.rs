//! The seats that this browser holds in rooms. `client/startup/awaited-seats.js` reads them too.

use protocol::{Ending, Kind, LIFETIME_DAYS, MOST_LOOKED_AT, View, Wish};
use rules::{Finish, Mark};
use serde::{Deserialize, Serialize};

use super::room_view::{Room, RoomView};
use crate::state::history::rounds::{ONLINE_RIVAL, Past};

/// The part of the key of the seats at tournaments. Each is kept under its code, and has the latest round in it.
pub const TOURNAMENTS: Option<&str> = Some("tournament");
pub const DAY_SECONDS: u32 = 24 * 60 * 60;

/// The one last used comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats {
    seats: Vec<RoomSeat>,
    /// Random, and the same in each tab, so that the queue never pairs two of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub browser: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// The room as it was then. Its `you` is empty until the server has granted the seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last: Option<View>,
    /// The wishes that the server has not answered: a round's number, and a move's number and name.
    /// A resignation and Play again have a word in the name's place.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unsent: Vec<(u32, u32, String)>,
    /// Whether the server has yet to take the player's new name.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub owes_name: bool,
    /// Whether the room was last seen without this seat.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_gone: bool,
}

/// What tells a round in a room from any other, in the history.
pub fn round_id(room: &str, round: u32) -> u32 {
    room.bytes().fold(round, |id, byte| id.wrapping_mul(31).wrapping_add(byte.into()))
}

impl RoomSeat {
    pub fn remembered(&self) -> RoomView {
        let wish = |&(round, number, ref name): &(u32, u32, String)| match &**name {
            "resign" => Wish::Resign { round },
            "again" => Wish::Again { round },
            _ => Wish::Move { round, number, name: name.clone() },
        };
        RoomView {
            room: self
                .last
                .clone()
                .and_then(|last| Room::of(View { you: last.you.filter(|_| !self.is_gone), ..last })),
            is_remembered: true,
            was_said_away: false,
            wishes: self.unsent.iter().map(wish).collect(),
        }
    }

    pub fn keep_wishes(&mut self, wishes: &[Wish]) {
        let written = |wish: &Wish| match *wish {
            Wish::Resign { round } => (round, 0, "resign".into()),
            Wish::Again { round } => (round, 0, "again".into()),
            Wish::Move { round, number, ref name } => (round, number, name.clone()),
        };
        self.unsent = wishes.iter().map(written).collect();
    }

    pub fn see(&mut self, room: &Room, now: u32) {
        let mut remembered = self.remembered();
        remembered.see(room.clone());
        self.keep_wishes(&remembered.wishes);
        self.you = room.view.you.unwrap_or(self.you);
        self.game.clone_from(&room.view.game);
        (self.seen, self.last) =
            (now, Some(View { here: Vec::new(), ms_left: None, tags: Vec::new(), ..room.view.clone() }));
        self.is_gone = false;
    }

    /// The round that it last saw, if that has ended and is not in the history. The caller is to put it there.
    pub fn count_round(&mut self, now: u32) -> Option<Past> {
        let room = self.remembered().room.filter(|room| self.counted < room.view.round)?;
        let view = &room.view;
        // The history could not replay one that only a tournament's close has ended.
        let was_agreed = view.ending == Some(Ending::Agreement);
        (was_agreed || Finish::of(&room.round, view.resigned).is_some()).then_some(())?;
        let mut past = Past::new(room.round, ONLINE_RIVAL, Some(view.you?), now);
        (past.id, past.was_agreed) = (Some(round_id(&view.room, view.round)), was_agreed);
        (past.resigned, past.was_late, self.counted) = (view.resigned, room.was_lost_on_time(), view.round);
        Some(past)
    }

    pub fn is_granted(&self) -> bool {
        self.last.as_ref().is_none_or(|last| last.you.is_some())
    }

    /// Whether a later `view` of its room shows that the seat has been taken back.
    pub fn is_lost_in(&self, view: &View) -> bool {
        let Some(last) = self.last.as_ref().filter(|last| last.you.is_some() && last.version < view.version)
        else {
            return false;
        };
        let face = |view: &View| {
            let person = if self.you == Mark::X { &view.players.x } else { &view.players.o };
            person.as_ref().map(|person| (person.face.clone(), person.number))
        };
        match last.tag {
            Some(tag) => !view.tags.contains(&tag),
            // It was stored before there were tags.
            None => face(last).is_some() && face(last) != face(view),
        }
    }

    /// Whether the other player is waiting for this one.
    pub fn is_awaited(&self) -> bool {
        !self.is_gone && self.last.as_ref().is_some_and(|last| last.awaits == Some(self.you))
    }
}

impl Seats {
    pub fn of(&self, room: &str) -> Option<&RoomSeat> {
        self.seats.iter().find(|seat| seat.room == room)
    }

    /// As many as the server will tell of at once, with one to spare for a room that is being watched.
    pub fn latest(&self) -> &[RoomSeat] {
        &self.seats[..self.seats.len().min(MOST_LOOKED_AT - 1)]
    }

    /// A seat that is held already stays as it is, as another tab may have sent its secret.
    pub fn take(&mut self, seat: &RoomSeat) {
        let seat = self.of(&seat.room).unwrap_or(seat).clone();
        self.give_up(&seat.room);
        self.seats.insert(0, seat);
        // Only the latest are listed, so the others can spare their boards.
        self.seats.iter_mut().skip(MOST_LOOKED_AT).for_each(|seat| seat.last = None);
    }

    pub fn edit(&mut self, room: &str, change: &dyn Fn(&mut RoomSeat)) {
        self.seats.iter_mut().filter(|seat| seat.room == room).for_each(change);
    }

    /// See `RoomSeat::count_round`.
    pub fn count_rounds(&mut self, now: u32) -> Vec<Past> {
        self.seats.iter_mut().filter_map(|seat| seat.count_round(now)).collect()
    }

    pub fn give_up(&mut self, room: &str) {
        self.seats.retain(|seat| seat.room != room);
    }

    /// A room that is not `found` keeps its seat until it must have expired, as its database may come back.
    pub fn review(&mut self, found: &[View], now: u32) {
        for seat in &mut self.seats {
            let Some(view) = found.iter().find(|view| view.room == seat.room) else { continue };
            seat.is_gone = seat.is_lost_in(view);
            let (devices, tag) = seat.last.as_ref().map_or((0, None), |last| (last.devices, last.tag));
            let own = View { you: seat.is_granted().then_some(seat.you), devices, tag, ..view.clone() };
            if let Some(room) = Room::of(own).filter(|_| !seat.is_gone) {
                seat.see(&room, now);
            }
        }
        self.seats.retain(|seat| {
            let is_brief = seat.last.as_ref().is_some_and(|last| last.kind == Kind::Strangers);
            now.saturating_sub(seat.seen) <= DAY_SECONDS * if is_brief { 1 } else { LIFETIME_DAYS }
        });
    }
}
