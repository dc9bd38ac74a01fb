//! Moves between the lobby, the queue and a room.

use protocol::Request;
use rules::{Mark, Rules, Variant};

use super::{Online, Whereabouts};
use crate::state::{
    links::{query::Query, room_links},
    online::{connection::Trouble, effect::Effect},
    saved::shelf::{Kept, Shelf},
};

const SWAP_MS: f64 = 5000.0;

impl<S: Shelf> Online<S> {
    pub fn is_seeking(&self) -> bool {
        matches!(self.whereabouts, Whereabouts::Seeking(_))
    }

    /// Another game, for which someone is waiting.
    pub fn awaited_game(&self) -> Option<Variant> {
        Variant::from_setup(self.crowd.as_ref()?.elsewhere.as_deref()?)
    }

    pub(super) fn switch_game(&mut self) {
        let Some(game) = self.awaited_game() else { return };
        self.cancel_search();
        self.switched = Some((std::mem::replace(&mut self.game, game), self.client.now.ms));
        self.seek();
    }

    /// If both have just switched, each to the other's game, one of them goes back.
    pub(super) fn undo_a_swap(&mut self) {
        let Some((left, when)) = self.switched else { return };
        if self.client.now.ms - when < SWAP_MS
            && self.awaited_game() == Some(left)
            && left.setup() < self.game.setup()
        {
            self.switch_game();
        }
    }

    /// For a page that was seeking when it was reloaded.
    pub fn resume_search(&mut self) {
        if self.whereabouts == Whereabouts::Lobby {
            self.seek();
        }
    }

    /// Goes where the address says.
    pub(super) fn arrive(&mut self, query: Query<'_>, key: Option<String>) {
        self.client.key = key;
        self.tournaments.follow(Default::default);
        self.choose_ahead(query);
        match room_links::room(query) {
            Some(Ok(code)) => {
                self.enter(code.to_string());
                self.client.connect();
            }
            Some(Err(_)) => self.go_to_lobby(Some(Trouble::MistypedRoom)),
            None => self.go_to_lobby(self.client.trouble.clone()),
        }
    }

    pub(super) fn create(&mut self) {
        self.client.trouble = None;
        self.whereabouts = Whereabouts::Creating((self.client.new_secret)());
        self.client.connect();
    }

    /// From the lobby, or from a room for the same game again.
    pub(super) fn seek(&mut self) {
        self.game = self.client.room().map_or(self.game, |room| room.round.position().restarted(Mark::X));
        self.last_room = self.client.room().map(|room| room.view.room.clone());
        self.client.trouble = None;
        let browser = (self.client.new_secret)();
        self.client.seats.update(move |seats| _ = seats.browser.get_or_insert_with(|| browser.clone()));
        self.wait_in_queue((self.client.new_secret)());
        self.client.connect();
    }

    pub(super) fn wait_in_queue(&mut self, secret: String) {
        self.leave_table(Whereabouts::Seeking(secret));
        self.client.game = self.game;
        self.client.say_afresh();
        self.client.emit(Effect::Address(room_links::game_query(self.game)));
    }

    /// Closing the socket would leave the queue too, but not a room that is already on its way.
    pub fn cancel_search(&mut self) {
        if self.is_seeking() {
            self.client.send(Request::Cancel);
        }
    }

    pub(super) fn enter(&mut self, code: String) {
        let key = self.client.key.as_ref().map(|key| ["#key=", key].concat()).unwrap_or_default();
        self.client.emit(Effect::Address(["room=", &code, &key].concat()));
        self.stop_warm_up();
        (self.carrying, self.crowd) = (None, None);
        self.client.turn_to(code);
        self.whereabouts = Whereabouts::InRoom;
    }

    pub(super) fn go_to_lobby(&mut self, trouble: Option<Trouble>) {
        self.leave_table(Whereabouts::Lobby);
        self.client.trouble = trouble;
        if self.client.seats.get().latest().is_empty() {
            self.client.disconnect()
        } else {
            self.client.connect()
        }
    }

    fn leave_table(&mut self, to: Whereabouts) {
        self.stop_warm_up();
        (self.crowd, self.client.key) = (None, None);
        self.client.turn_to(String::new());
        self.whereabouts = to;
    }
}
