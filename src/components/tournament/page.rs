//! All that the tournament page knows.

use leptos::prelude::*;
use protocol::{
    USUAL_CLOCK,
    tournament::{Phase, Role, USUAL_MINUTES, View},
};
use rules::Classic;

use crate::{
    browser::storage::seat_store::SeatStore,
    components::online::table::{Countdown, RoomTable, public_link},
    state::links::{query::Query, room_links, routes::Routes},
    text::{links, messages::t, words::Words},
};

#[derive(Clone, Copy)]
pub struct Attending {
    /// Its code is the tournament's, and its game is also the one chosen for a new tournament.
    pub table: RoomTable,
    pub view: RwSignal<Option<View>>,
    /// Of the whole tournament.
    pub countdown: Countdown,
    /// The other choices for a new one.
    pub clock: RwSignal<Option<u32>>,
    pub minutes: RwSignal<Option<u32>>,
    pub typed_names: StoredValue<bool>,
    /// The host's secret, while one is being made.
    pub creating: RwSignal<Option<String>>,
    /// The key in the link that led here, and the last one that this page made for another device.
    pub key: RwSignal<Option<String>>,
    pub offered_key: RwSignal<Option<String>>,
}

impl Attending {
    /// The state that the server renders for `query`. It never tells whether a code is a tournament's.
    pub fn new(query: &str, routes: Routes) -> Self {
        let attending = Self {
            table: RoomTable::new(routes, SeatStore::of_tournaments()),
            view: RwSignal::new(None),
            countdown: Countdown::new(),
            clock: RwSignal::new(Some(USUAL_CLOCK)),
            minutes: RwSignal::new(Some(USUAL_MINUTES)),
            typed_names: StoredValue::new(true),
            creating: RwSignal::new(None),
            key: RwSignal::new(None),
            offered_key: RwSignal::new(None),
        };
        attending.choose_ahead(Query(query));
        attending
    }

    pub fn role(self) -> Option<Role> {
        self.view.read().as_ref().map(|view| view.role)
    }

    pub fn phase(self) -> Option<Phase> {
        self.view.read().as_ref().map(|view| view.phase)
    }

    pub fn is_time_up(self) -> bool {
        self.countdown.seconds.get() == Some(0)
    }

    /// Empty until the server has told of it.
    pub fn worded(self, word: impl FnOnce(&View) -> String) -> String {
        self.view.read().as_ref().map(word).unwrap_or_default()
    }

    pub fn name(self) -> String {
        if self.view.read().is_some() {
            t!(tournament_name, game = self.table.game.get().name_with_board())
        } else {
            t!(page_tournament)
        }
    }

    /// What is wrong, for the screens that have no status line.
    pub fn alert(self) -> String {
        let trouble = self.table.link.trouble.get();
        if trouble.is_empty() { self.table.controller.announcer.notice.get() } else { trouble }
    }

    pub fn link(self) -> String {
        let routes = self.table.routes.read_value();
        self.worded(|view| public_link(&routes, |routes| routes.tournament(&view.code)))
    }

    pub fn device_link(self) -> String {
        self.offered_key.get().map(|key| [self.link(), key].join("#key=")).unwrap_or_default()
    }

    /// Which of the page's four screens is shown.
    pub fn screen(self) -> &'static str {
        match self.role() {
            None if self.table.code.read().is_empty() => "in-lobby",
            Some(Role::Host) => "hosting",
            Some(Role::Visitor | Role::Invited | Role::Claiming | Role::Removed) => "at-door",
            None | Some(Role::Free | Role::Playing | Role::Resting) => "in-room",
        }
    }

    /// The CSS shows the controls that suit them.
    pub fn classes(self) -> String {
        let own = self.worded(|view| {
            let flags = [
                (view.open, " is-open"),
                (view.typed_names, " has-names"),
                (self.table.room().is_some(), " has-played"),
            ];
            let flags: String =
                flags.into_iter().filter_map(|(holds, class)| holds.then_some(class)).collect();
            [" is-", view.phase.id(), " as-", view.role.id(), &flags].concat()
        });
        let is_over = self.table.is(|room| room.is_over());
        ["tournament timed ", self.screen(), &own, if is_over { " over" } else { "" }].concat()
    }

    pub(super) fn choose_ahead(self, query: Query<'_>) {
        let game = room_links::game(query).map(|game| self.table.game.set(game));
        let clock = room_links::clock(query).map(|clock| self.clock.set(clock.or(Some(USUAL_CLOCK))));
        let minutes =
            room_links::minutes(query).map(|minutes| self.minutes.set(minutes.or(Some(USUAL_MINUTES))));
        if let Err(fault) = game.and(clock).and(minutes) {
            self.table.link.trouble.set(links::fault(Classic::default(), &fault));
        }
    }
}
