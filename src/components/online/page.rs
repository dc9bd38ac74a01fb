//! All that the online page knows.

use leptos::prelude::*;
use protocol::Crowd;
use rules::{Classic, Mark, Round, Variant};

use super::table::{RoomTable, public_link};
use crate::{
    browser::storage::seat_store::SeatStore,
    state::links::{query::Query, room_links, routes::Routes},
    text::links,
};

#[derive(Clone, PartialEq)]
pub enum Whereabouts {
    Lobby,
    /// These two have the secret of the seat that is asked for.
    Creating(String),
    Seeking(String),
    InRoom,
}

#[derive(Clone, Copy)]
pub struct Online {
    pub table: RoomTable,
    pub whereabouts: RwSignal<Whereabouts>,
    /// The lobby's choices.
    pub game: RwSignal<Variant>,
    pub clock: RwSignal<Option<u32>>,
    pub crowd: RwSignal<Option<Crowd>>,
    /// A round against the computer while a stranger is sought, in which you are X.
    pub warm_up: RwSignal<Option<Round<Variant>>>,
    /// Until then, a move is one that was meant for the warm-up.
    pub settles_at: StoredValue<f64>,
    /// The key in the link that led here, and the last one that this page made for another device.
    pub key: RwSignal<Option<String>>,
    pub offered_key: RwSignal<Option<String>>,
}

impl Online {
    /// The state that the server renders for `query`: always the lobby, as only a browser has seats.
    pub fn new(query: &str, routes: Routes) -> Self {
        let online = Self {
            table: RoomTable::new(routes, SeatStore::of_rooms()),
            whereabouts: RwSignal::new(Whereabouts::Lobby),
            game: RwSignal::new(Classic::default().into()),
            clock: RwSignal::new(None),
            crowd: RwSignal::new(None),
            warm_up: RwSignal::new(None),
            settles_at: StoredValue::new(0.0),
            key: RwSignal::new(None),
            offered_key: RwSignal::new(None),
        };
        online.choose_ahead(Query(query));
        online
    }

    pub fn shown_round(self) -> Round<Variant> {
        self.warm_up.get().unwrap_or_else(|| self.table.shown_round())
    }

    pub fn is_seeking(self) -> bool {
        matches!(*self.whereabouts.read(), Whereabouts::Seeking(_))
    }

    pub fn is_at_table(self) -> bool {
        self.is_seeking() || *self.whereabouts.read() == Whereabouts::InRoom
    }

    /// The side that the link's key is good for, until this browser has one.
    pub fn side_on_offer(self) -> Option<Mark> {
        self.table.room().filter(|room| room.view.you.is_none())?.view.offered
    }

    /// Empty outside a room.
    pub fn room_link(self) -> String {
        let (code, routes) = (self.table.code.get(), self.table.routes.read_value());
        if code.is_empty() { code } else { public_link(&routes, |routes| routes.room(&code)) }
    }

    pub fn device_link(self) -> String {
        self.offered_key.get().map(|key| [self.room_link(), key].join("#key=")).unwrap_or_default()
    }

    pub(super) fn choose_ahead(self, query: Query<'_>) {
        let game = room_links::game(query).map(|game| self.game.set(game));
        if let Err(fault) = game.and(room_links::clock(query).map(|clock| self.clock.set(clock))) {
            self.table.link.trouble.set(links::fault(Classic::default(), &fault));
        }
    }
}
