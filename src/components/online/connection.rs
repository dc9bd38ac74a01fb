//! What to say on connecting, and what to make of each answer.

use leptos::prelude::*;
use protocol::{Crowd, Person, Reason, Refusal, Reply, Request, VERSION, View};

use super::{
    page::{Online, Whereabouts},
    table::Connection,
};
use crate::{
    browser::{
        clock,
        room_link::{self, Heard},
    },
    state::{online::room_view::Room, saved::shelf::Kept},
    text::{messages::t, online::room as words},
};

impl Online {
    pub(super) fn connect(self) {
        self.table.link.open(&self.table.routes.read_value(), move |heard| self.hear(heard));
    }

    fn hear(self, heard: Heard) {
        match heard {
            Heard::Open => self.greet(),
            Heard::InView => self.look(),
            Heard::Reply(Reply::Room(view)) => match Room::of(*view) {
                Some(room) => self.see(room),
                None => self.give_up(t!(connection_too_new)),
            },
            Heard::Reply(Reply::Rooms { rooms }) => self.list(rooms),
            Heard::Reply(Reply::Seeking(crowd)) => self.count(crowd),
            Heard::Reply(Reply::Refused(refusal)) => self.accept_refusal(refusal),
            Heard::Reply(_) | Heard::Tournament(_) => {}
            Heard::Unreadable => self.give_up(t!(connection_too_new)),
            Heard::Lost(outage) => self.table.link.lose(outage),
        }
    }

    fn greet(self) {
        let (table, protocol, game, person) =
            (self.table, VERSION, self.game.get().setup(), self.table.person.peek());
        match self.whereabouts.get() {
            Whereabouts::Lobby => {}
            Whereabouts::Creating(secret) => {
                room_link::send(&Request::Create {
                    protocol,
                    game,
                    secret,
                    clock: self.clock.get(),
                    person: Some(person),
                });
            }
            Whereabouts::Seeking(secret) => {
                let (browser, person) = (table.seats.0.peek().browser, Some(Person { name: None, ..person }));
                room_link::send(&Request::Seek { protocol, game, secret, browser, person });
            }
            Whereabouts::InRoom => {
                let secret = table.seat().map(|seat| seat.secret);
                room_link::send(&Request::Enter {
                    protocol,
                    room: table.code.get(),
                    secret,
                    key: self.key.get(),
                });
            }
        }
        if !table.seats.0.peek().latest().is_empty() {
            self.look();
        }
    }

    fn look(self) {
        let rooms = self.table.seats.0.peek().latest().iter().map(|seat| seat.room.clone()).collect();
        self.table.look(rooms, self.whereabouts.get() == Whereabouts::Lobby);
    }

    fn list(self, views: Vec<View>) {
        let link = self.table.link;
        if self.whereabouts.get() == Whereabouts::Lobby {
            // What sent the player to the lobby stays in view.
            let trouble = link.trouble.get();
            if link.confirm() == Connection::Opening {
                link.trouble.set(trouble);
            }
        }
        self.table.correct_clock(&views);
        let now = clock::seconds();
        self.table.seats.0.update(move |seats| seats.review(&views, now));
        self.table.record_results();
    }

    fn count(self, crowd: Crowd) {
        if let Some(seat) = self.table.seat().filter(|_| !self.is_seeking()) {
            self.table.seats.give_up(seat.room);
            self.wait_in_queue(seat.secret);
            self.table.controller.announcer.notify(&t!(search_other_left));
        }
        self.table.link.confirm();
        self.crowd.set(Some(crowd));
    }

    fn give_up(self, why: String) {
        if self.whereabouts.get() != Whereabouts::InRoom {
            self.go_to_lobby(String::new());
        }
        self.table.link.close();
        self.table.link.trouble.set(why);
    }

    fn accept_refusal(self, refusal: Refusal) {
        let (table, reason, message) = (self.table, refusal.reason, words::refusal(&refusal));
        match (reason, table.room()) {
            (Reason::Missing, _) => self.go_to_lobby(message),
            (Reason::Rules | Reason::Busy, Some(Room { view, .. })) if table.link.is_live() => {
                if reason == Reason::Rules && view.you.is_none() {
                    table.seats.give_up(view.room);
                }
                table.give_up_wishes(&message);
            }
            (Reason::Busy, _) if self.whereabouts.get() == Whereabouts::InRoom => {
                table.link.trouble.set(message)
            }
            _ => self.give_up(message),
        }
    }
}
