//! Moves between the lobby, the queue and a room.

use leptos::prelude::*;
use protocol::{LIFETIME_DAYS, Request};

use super::page::{Online, Whereabouts};
use crate::{
    browser::{address, room_link},
    state::{
        links::{query::Query, room_links},
        saved::shelf::Kept,
    },
    text::{messages::t, words::Words},
};

impl Online {
    /// Goes where the address says.
    pub fn arrive(self) {
        let query = address::query();
        self.key.set(room_links::key(&address::current()));
        self.choose_ahead(Query(&query));
        match room_links::room(Query(&query)) {
            Some(Ok(code)) => {
                self.enter(code.to_string());
                self.connect();
            }
            Some(Err(_)) => self.go_to_lobby(t!(lobby_mistyped, days = LIFETIME_DAYS)),
            None => self.go_to_lobby(self.table.link.trouble.get_untracked()),
        }
    }

    pub fn create(self) {
        if self.whereabouts.get_untracked() == Whereabouts::Lobby {
            self.table.link.trouble.set(String::new());
            self.whereabouts.set(Whereabouts::Creating(room_link::new_secret()));
            self.connect();
        }
    }

    /// From the lobby, or from a room for the same game again.
    pub fn seek(self) {
        self.table.room().inspect(|room| self.game.set(room.round.position()));
        self.table.link.trouble.set(String::new());
        let browser = room_link::new_secret();
        self.table.seats.0.update(move |seats| _ = seats.browser.get_or_insert_with(|| browser.clone()));
        self.wait_in_queue(room_link::new_secret());
        self.connect();
    }

    pub(super) fn wait_in_queue(self, secret: String) {
        self.leave_table(Whereabouts::Seeking(secret));
        self.table.game.set(self.game.get());
        self.table.controller.announcer.notify("");
        address::replace_query(&room_links::game_query(self.game.get()));
        document().set_title(&t!(
            room_title,
            standing = t!(search_headline),
            game = self.game.get().name_with_board()
        ));
    }

    /// Closing the socket would leave the queue too, but not a room that is already on its way.
    pub(super) fn cancel_search(self) {
        if self.is_seeking() {
            room_link::send(&Request::Cancel);
        }
    }

    pub(super) fn enter(self, code: String) {
        let key = self.key.get().map(|key| ["#key=", &key].concat()).unwrap_or_default();
        address::replace_query(&["room=", &code, &key].concat());
        self.stop_warm_up();
        self.table.turn_to(code);
        self.whereabouts.set(Whereabouts::InRoom);
    }

    pub(super) fn go_to_lobby(self, trouble: String) {
        if self.is_at_table() {
            document().set_title(&t!(page_online_title));
        }
        self.leave_table(Whereabouts::Lobby);
        self.table.link.trouble.set(trouble);
        if self.table.seats.0.peek().latest().is_empty() { self.table.link.close() } else { self.connect() }
    }

    fn leave_table(self, to: Whereabouts) {
        self.stop_warm_up();
        self.crowd.set(None);
        self.key.set(None);
        self.table.turn_to(String::new());
        self.whereabouts.set(to);
    }
}
