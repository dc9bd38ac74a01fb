//! The socket's state, and what to say of an outage.

use leptos::prelude::*;
use protocol::SOCKET_PATH;
use serde::Serialize;

use crate::{
    browser::room_link::{self, Heard, Outage},
    components::frame::announcer::Announcer,
    state::links::routes::Routes,
    text::messages::t,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Connection {
    Unwanted,
    Opening,
    /// The server has answered on this socket.
    Live,
    Lost,
}

#[derive(Clone, Copy)]
pub struct Link {
    pub state: RwSignal<Connection>,
    /// What keeps this page from the server or from a room.
    pub trouble: RwSignal<String>,
    announcer: Announcer,
}

impl Link {
    pub fn new(announcer: Announcer) -> Self {
        Self { state: RwSignal::new(Connection::Unwanted), trouble: RwSignal::default(), announcer }
    }

    pub fn open(self, routes: &Routes, hear: impl Fn(Heard) + 'static) {
        self.state.set(Connection::Opening);
        room_link::open(&routes.in_no_language().href(SOCKET_PATH), move |heard| untrack(|| hear(heard)));
    }

    pub fn close(self) {
        self.state.set(Connection::Unwanted);
        room_link::close();
    }

    pub fn is_live(self) -> bool {
        self.state.get() == Connection::Live
    }

    /// For what is not worth sending later. Gives whether there was a connection.
    pub fn ask(self, request: &impl Serialize) -> bool {
        if self.is_live() {
            room_link::send(request)
        } else {
            self.announcer.notify(&t!(connection_needed))
        }
        self.is_live()
    }

    pub fn is_lost(self) -> bool {
        self.state.get() == Connection::Lost
    }

    /// Notes that the server has answered, and gives how things stood before.
    pub fn confirm(self) -> Connection {
        let was = self.state.get_untracked();
        if was != Connection::Live {
            self.state.set(Connection::Live);
            self.trouble.set(String::new());
        }
        was
    }

    pub fn lose(self, outage: Outage) {
        if self.is_live() {
            // Or a notice, or a note that counts as old, would hide it.
            self.announcer.notify("");
        }
        self.state.set(Connection::Lost);
        match outage {
            Outage::Blocked => self.trouble.set(t!(connection_blocked)),
            Outage::Unrecognized => self.trouble.set(t!(connection_unrecognized)),
            Outage::Absent => self.trouble.set(t!(connection_absent)),
            // The server may have said why it closed.
            Outage::Down if self.trouble.read().is_empty() => self.trouble.set(t!(connection_unreachable)),
            Outage::Down => {}
        }
    }

    pub fn name(self) -> String {
        match self.state.get() {
            Connection::Unwanted => t!(connection_none),
            Connection::Opening => t!(connection_opening),
            Connection::Live => t!(connection_live),
            Connection::Lost => t!(connection_lost),
        }
    }
}
