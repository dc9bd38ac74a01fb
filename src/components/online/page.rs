//! All that the online page knows.

use leptos::prelude::*;
use rules::{Classic, Mark, Round, Variant};

use crate::{
    browser::storage::{Stored, seat_store::SeatStore},
    components::frame::controller::Controller,
    state::{
        board_kind::BoardKind,
        commands::Activity,
        history::rounds::History,
        links::{query::Query, room_links, routes::Routes},
        online::room_view::{Room, RoomView},
    },
    text::{links, messages::t},
};

#[derive(Clone, PartialEq)]
pub enum Whereabouts {
    Lobby,
    /// With the secret of the seat that is asked for.
    Creating(String),
    /// With its code.
    InRoom(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Connection {
    Unwanted,
    Opening,
    /// The server has answered on this socket.
    Live,
    Lost,
}

#[derive(Clone, Copy)]
pub struct Online {
    pub controller: Controller,
    pub seats: SeatStore,
    pub history: Stored<History>,
    pub routes: StoredValue<Routes>,
    pub whereabouts: RwSignal<Whereabouts>,
    pub connection: RwSignal<Connection>,
    pub room_view: RwSignal<RoomView>,
    /// The lobby's choice, or the game of a room that has not answered yet.
    pub game: RwSignal<Variant>,
    /// This browser's rooms, once the server has told of them.
    pub listed: RwSignal<Option<Vec<Room>>>,
    /// What keeps this page from the server or from a room.
    pub trouble: RwSignal<String>,
    /// Whether this browser has had a say, without which it may make no sound.
    pub has_acted: StoredValue<bool>,
}

impl Online {
    /// The state that the server renders for `query`: always the lobby, as only a browser has seats.
    pub fn new(query: &str, routes: Routes) -> Self {
        let online = Self {
            controller: Controller::new(Activity::Online, BoardKind::Small),
            seats: SeatStore::new(),
            history: Stored::new(None, History::default()),
            routes: StoredValue::new(routes),
            whereabouts: RwSignal::new(Whereabouts::Lobby),
            connection: RwSignal::new(Connection::Unwanted),
            room_view: RwSignal::default(),
            game: RwSignal::new(Classic::default().into()),
            listed: RwSignal::new(None),
            trouble: RwSignal::default(),
            has_acted: StoredValue::new(false),
        };
        online.choose_ahead(Query(query));
        online
    }

    pub fn room(self) -> Option<Room> {
        self.room_view.read().room.clone()
    }

    /// The room's, or an empty one.
    pub fn shown_round(self) -> Round<Variant> {
        let game = || if self.is_in_room() { self.game.get() } else { Classic::default().into() };
        self.room_view.read().room.as_ref().map_or_else(|| Round::of(game(), Mark::X), |room| room.round)
    }

    pub fn is_in_room(self) -> bool {
        matches!(*self.whereabouts.read(), Whereabouts::InRoom(_))
    }

    pub fn connection_name(self) -> String {
        match self.connection.get() {
            Connection::Unwanted => t!(connection_none),
            Connection::Opening => t!(connection_opening),
            Connection::Live => t!(connection_live),
            Connection::Lost => t!(connection_lost),
        }
    }

    pub(super) fn choose_ahead(self, query: Query<'_>) {
        match room_links::game(query) {
            Ok(game) => self.game.set(game),
            Err(fault) => self.trouble.set(links::fault(Classic::default(), &fault)),
        }
    }
}
