//! The socket: what to say on connecting, and what to make of a refusal or an outage.

use leptos::prelude::*;
use protocol::{Reason, Refusal, Reply, Request, SOCKET_PATH, VERSION};

use super::page::{Connection, Online, Whereabouts};
use crate::{
    browser::room_link::{self, Heard, Outage},
    state::online::room_view::Room,
    text::{messages::t, online::room as words},
};

impl Online {
    pub(super) fn connect(self) {
        self.connection.set(Connection::Opening);
        room_link::open(&self.routes.read_value().href(SOCKET_PATH), move |heard| {
            untrack(|| self.hear(heard))
        });
    }

    pub(super) fn disconnect(self) {
        self.connection.set(Connection::Unwanted);
        room_link::close();
    }

    pub(super) fn hear(self, heard: Heard) {
        match heard {
            Heard::Open => self.greet(),
            Heard::Reply(Reply::Ping) if self.whereabouts.get() == Whereabouts::Lobby => self.greet(),
            Heard::Reply(Reply::Ping) => {}
            Heard::Reply(Reply::Room(view)) => match Room::of(view) {
                Some(room) => self.see(room),
                None => self.give_up(t!(connection_too_new)),
            },
            Heard::Reply(Reply::Rooms { rooms }) => self.list(rooms),
            Heard::Reply(Reply::Refused(refusal)) => self.accept_refusal(refusal),
            Heard::Unreadable => self.give_up(t!(connection_too_new)),
            Heard::Lost(outage) => self.lose(outage),
        }
    }

    pub(super) fn greet(self) {
        room_link::send(&match self.whereabouts.get() {
            Whereabouts::Lobby => {
                let rooms = self.seats.0.peek().latest().iter().map(|seat| seat.room.clone()).collect();
                Request::Look { protocol: VERSION, rooms }
            }
            Whereabouts::Creating(secret) => {
                Request::Create { protocol: VERSION, game: self.game.get().setup(), secret }
            }
            Whereabouts::InRoom(room) => Request::Enter {
                protocol: VERSION,
                secret: self.seats.seat(&room).map(|seat| seat.secret),
                room,
            },
        });
    }

    pub(super) fn lose(self, outage: Outage) {
        self.connection.set(Connection::Lost);
        match outage {
            Outage::Blocked => self.trouble.set(t!(connection_blocked)),
            Outage::Unrecognized => self.trouble.set(t!(connection_unrecognized)),
            Outage::Absent => self.trouble.set(t!(connection_absent)),
            // The server may have said why it closed.
            Outage::Down if self.trouble.read().is_empty() => self.trouble.set(t!(connection_unreachable)),
            Outage::Down => {}
        }
    }

    pub(super) fn give_up(self, why: String) {
        self.disconnect();
        self.trouble.set(why);
        if !self.is_in_room() {
            self.whereabouts.set(Whereabouts::Lobby);
        }
    }

    pub(super) fn accept_refusal(self, refusal: Refusal) {
        let (reason, message) = (refusal.reason, words::refusal(&refusal));
        match (reason, self.room()) {
            (Reason::Missing, _) => self.go_to_lobby(message),
            (Reason::Rules | Reason::Busy, Some(Room { view, .. }))
                if self.connection.get() == Connection::Live =>
            {
                if reason == Reason::Rules && view.you.is_none() {
                    self.seats.give_up(view.room);
                }
                self.room_view.write().wish = None;
                self.controller.announcer.notify(&message);
            }
            (Reason::Busy, _) if self.is_in_room() => self.trouble.set(message),
            _ => self.give_up(message),
        }
    }
}
