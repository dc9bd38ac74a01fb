//! All that a table knows of its room, and of this browser's place in it.

use leptos::prelude::*;
use protocol::Person;
use rules::{Classic, Mark, Round, Variant};

use super::{countdown::Countdown, link::Link};
use crate::{
    browser::{
        clock,
        storage::{Stored, seat_store::SeatStore},
    },
    components::frame::controller::Controller,
    state::{
        board_kind::BoardKind,
        commands::Activity,
        conventions::Conventions,
        history::rounds::History,
        links::routes::Routes,
        online::{
            room_view::{Room, RoomView},
            seats::RoomSeat,
        },
        saved::shelf::Kept,
    },
};

#[derive(Clone, Copy)]
pub struct RoomTable {
    pub controller: Controller,
    pub link: Link,
    pub routes: StoredValue<Routes>,
    pub seats: SeatStore,
    pub person: Stored<Person>,
    pub history: Stored<History>,
    /// What its seat is kept under. Empty while there is no room.
    pub code: RwSignal<String>,
    pub room_view: RwSignal<RoomView>,
    /// That of the empty board, until there is a room.
    pub game: RwSignal<Variant>,
    /// Of this move.
    pub countdown: Countdown,
}

impl RoomTable {
    pub fn new(routes: Routes, seats: SeatStore) -> Self {
        let controller = Controller::new(Activity::Online, BoardKind::Small);
        Self {
            controller,
            link: Link::new(controller.announcer),
            routes: StoredValue::new(routes),
            seats,
            person: Stored::new(None, Person::default()),
            history: Stored::new(None, History::default()),
            code: RwSignal::default(),
            room_view: RwSignal::default(),
            game: RwSignal::new(Classic::default().into()),
            countdown: Countdown::new(),
        }
    }

    pub fn load(self) {
        self.seats.load();
        self.person.follow(Person::default);
        if !self.person.peek().has_face() {
            let generated = Person::generated(clock::random());
            self.person.update(move |own| *own = Person { name: own.name.take(), ..generated.clone() });
        }
    }

    pub fn room(self) -> Option<Room> {
        self.room_view.read().room.clone()
    }

    /// Whether there is a room of which that `holds`.
    pub fn is(self, holds: fn(&Room) -> bool) -> bool {
        self.room_view.read().room.as_ref().is_some_and(holds)
    }

    /// The room's, or an empty one.
    pub fn shown_round(self) -> Round<Variant> {
        self.room_view
            .read()
            .room
            .as_ref()
            .map_or_else(|| Round::of(self.game.get(), Mark::X), |room| room.round)
    }

    pub fn seat(self) -> Option<RoomSeat> {
        self.seats.seat(&self.code.get_untracked())
    }

    /// Shows what this browser remembers under `code`, until the server answers.
    pub fn turn_to(self, code: String) {
        self.code.set(code);
        self.countdown.set(None, false);
        let seat = self.seat();
        self.room_view.set(seat.as_ref().map(RoomSeat::remembered).unwrap_or_default());
        if let Some(game) = seat.and_then(|seat| Variant::from_setup(&seat.game)) {
            self.game.set(game);
        }
        self.controller.show_board(self.room().map(|room| room.round.position().board_kind()));
    }
}
