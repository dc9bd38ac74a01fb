//! Moves between the lobby and a room.

use leptos::prelude::*;
use protocol::{LIFETIME_DAYS, View};
use rules::{Classic, Variant};

use super::page::{Connection, Online, Whereabouts};
use crate::{
    browser::{address, clock, room_link},
    state::{
        links::{query::Query, room_links},
        online::{
            room_view::{Room, RoomView},
            seats::RoomSeat,
        },
    },
    text::messages::t,
};

impl Online {
    /// Goes where the address says.
    pub fn arrive(self) {
        let query = address::query();
        self.seats.load();
        self.choose_ahead(Query(&query));
        match room_links::room(Query(&query)) {
            Some(Ok(code)) => {
                let game =
                    self.seats.seat(&code.to_string()).and_then(|seat| Variant::from_setup(&seat.game));
                self.game.set(game.unwrap_or(Classic::default().into()));
                self.enter(code.to_string());
                self.connect();
            }
            Some(Err(_)) => self.go_to_lobby(t!(lobby_mistyped, days = LIFETIME_DAYS)),
            None => self.go_to_lobby(self.trouble.get_untracked()),
        }
    }

    pub fn create(self) {
        if self.whereabouts.get_untracked() == Whereabouts::Lobby {
            self.has_acted.set_value(true);
            self.trouble.set(String::new());
            self.whereabouts.set(Whereabouts::Creating(room_link::new_secret()));
            self.connect();
        }
    }

    pub(super) fn enter(self, code: String) {
        address::replace_query(&["room", &code].join("="));
        self.whereabouts.set(Whereabouts::InRoom(code));
    }

    pub(super) fn go_to_lobby(self, trouble: String) {
        self.whereabouts.set(Whereabouts::Lobby);
        self.room_view.set(RoomView::default());
        self.trouble.set(trouble);
        self.controller.show_board(None);
        if self.seats.0.peek().latest().is_empty() { self.disconnect() } else { self.connect() }
    }

    pub(super) fn list(self, views: Vec<View>) {
        if self.connection.get() == Connection::Lost {
            self.trouble.set(String::new());
        }
        self.connection.set(Connection::Live);
        let room = |seat: &RoomSeat| {
            let view = views.iter().find(|view| view.room == seat.room)?;
            Room::of(View { you: Some(seat.you), ..view.clone() })
        };
        self.listed.set(Some(self.seats.0.peek().latest().iter().filter_map(room).collect()));
        let (mut reviewed, now) = (self.seats.0.peek(), clock::seconds());
        reviewed.review(&views, now);
        if reviewed != self.seats.0.peek() {
            self.seats.0.update(move |seats| seats.review(&views, now));
        }
    }
}
