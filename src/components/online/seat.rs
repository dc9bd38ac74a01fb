//! Takes a seat, and shares it with another device.

use leptos::prelude::*;
use protocol::{KEY_MINUTES, Request, View};
use rules::Mark;

use super::{
    page::{Online, Whereabouts},
    table::DEVICE_ID,
};
use crate::{
    browser::{address, clock, dialog, room_link, screens},
    state::online::{
        room_view::{News, Room},
        seats::RoomSeat,
    },
    text::messages::t,
};

impl Online {
    pub(super) fn see(self, room: Room) {
        let (table, view, was_seeking) = (self.table, room.view.clone(), self.is_seeking());
        if let Whereabouts::Creating(secret) | Whereabouts::Seeking(secret) = self.whereabouts.get() {
            self.keep_seat(&view, view.you.unwrap_or_default(), secret);
            self.enter(view.room.clone());
        }
        let news = table.see(room, table.link.confirm());
        if was_seeking {
            screens::focus(screens::BOARD);
        }
        if news == News::Devices {
            dialog::by_id(DEVICE_ID).inspect(|dialog| dialog.close());
        }
        if self.key.get().is_some() && self.side_on_offer().is_none() {
            self.key.set(None);
            address::replace_query(&["room=", &view.room].concat());
            if view.you.is_none() {
                table.controller.announcer.notify(&t!(device_spent, minutes = KEY_MINUTES));
            }
        }
        match (view.you, table.seat()) {
            (None, _) => self.claim_seat(),
            // It moves to the top of the list.
            (Some(_), Some(seat)) if news == News::Entered => table.seats.take(seat),
            _ => {}
        }
    }

    /// As a guest, or with the link's key. The secret is kept before it is sent, so that a seat is never taken and then lost.
    pub(super) fn join(self) {
        let Some(Room { view, .. }) = self.table.room().filter(|room| room.view.you.is_none()) else {
            return;
        };
        if let Some(you) = self.side_on_offer().or((!view.joined).then_some(Mark::O)) {
            self.table.controller.announcer.notify("");
            self.keep_seat(&view, you, room_link::new_secret());
            self.claim_seat();
        }
    }

    pub(super) fn offer_device(self) {
        let key = room_link::new_secret();
        if self.table.link.ask(&Request::Offer { key: key.clone() }) {
            self.offered_key.set(Some(key));
            dialog::by_id(DEVICE_ID).inspect(dialog::open);
        }
    }

    fn keep_seat(self, view: &View, you: Mark, secret: String) {
        let (room, game, last) = (view.room.clone(), view.game.clone(), Some(view.clone()));
        self.table.seats.take(RoomSeat {
            room,
            secret,
            you,
            game,
            seen: clock::seconds(),
            last,
            ..RoomSeat::default()
        });
    }

    /// Also after another tab has joined, or when the answer to Join was lost.
    fn claim_seat(self) {
        let Some(seat) = self.table.seat().filter(|_| self.table.link.is_live()) else { return };
        // A refusal gives the seat up, so a bad name must not stand in the way of one that is granted.
        let (person, secret) = (Some(self.table.person.peek()).filter(|_| !seat.is_granted()), seat.secret);
        room_link::send(&match self.key.get() {
            Some(key) => Request::Redeem { key, secret },
            None => Request::Join { secret, person },
        });
    }
}
