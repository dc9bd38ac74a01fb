//! Takes a seat, and asks things of the room from it.

use leptos::prelude::*;
use protocol::{Request, View, Wish};
use rules::Mark;

use super::page::{Connection, Online};
use crate::{
    browser::{clock, room_link},
    state::online::{room_view::Room, seats::RoomSeat},
};

impl Online {
    /// The secret is kept before it is sent, so that a seat is never taken and then lost.
    pub fn join(self) {
        let Some(Room { view, .. }) = self.room().filter(|room| room.view.you.is_none() && !room.view.joined)
        else {
            return;
        };
        self.has_acted.set_value(true);
        self.keep_seat(&view, Mark::O, room_link::new_secret());
        self.claim_seat(&view);
    }

    pub fn wish(self, wish: Wish) {
        self.has_acted.set_value(true);
        self.room_view.write().wish = Some(wish.clone());
        self.controller.announcer.set_notice(None);
        if self.connection.get_untracked() == Connection::Live {
            room_link::send(&Request::Wish(wish));
        }
    }

    pub(super) fn keep_seat(self, view: &View, you: Mark, secret: String) {
        self.seats.take(RoomSeat {
            room: view.room.clone(),
            secret,
            you,
            game: view.game.clone(),
            seen: clock::seconds(),
            counted: 0,
        });
    }

    /// Also after another tab has joined, or when the answer to Join was lost.
    pub(super) fn claim_seat(self, view: &View) {
        if let Some(seat) =
            self.seats.seat(&view.room).filter(|_| self.connection.get_untracked() == Connection::Live)
        {
            room_link::send(&Request::Join { secret: seat.secret });
        }
    }
}
