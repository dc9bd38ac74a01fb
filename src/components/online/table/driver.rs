//! Holds a page's logic in one signal, hands it each input, and carries out its effects.

use std::time::Duration;

use leptos::task::spawn_local;
use protocol::{Person, SOCKET_PATH};

use crate::{
    browser::{
        address, clock, dialog, screens, socket,
        storage::{Browser, Stored, spare_seat},
        wake_lock,
    },
    components::{
        effect::effect,
        frame::{
            controller::{Controller, REACTIONS},
            share,
        },
    },
    prelude::*,
    state::{
        board_kind::BoardKind,
        commands::Activity,
        conventions::Conventions,
        links::{query::Query, room_links, routes::Routes},
        online::{
            client::{Client, Input, Page},
            effect::{Effect, Link},
            layout::Layout,
            room_view::{Objection, Room, RoomView},
            seats::Seats,
        },
        saved::shelf::Kept,
    },
    text::{
        messages::t,
        online::{connection, room as words},
    },
};

pub trait RoomPage: Page<Browser> + Send + Sync + Sized + 'static {
    /// Where others can come to it.
    fn path(routes: &Routes, code: &str) -> String;

    /// Carries out an effect that only this page has.
    fn carry_out(table: RoomTable<Self>, effect: Effect);
}

pub struct RoomTable<P> {
    pub controller: Controller,
    pub routes: StoredValue<Routes>,
    pub page: RwSignal<P>,
    pub seats: Stored<Seats>,
    pub person: Stored<Person>,
    /// These two spare their readers the page's every tick.
    pub(super) layout: Memo<Layout>,
    pub(super) room_view: Memo<RoomView>,
    next_tick: StoredValue<Option<TimeoutHandle>>,
}

// Deriving these would ask for `P: Copy`.
impl<P> Copy for RoomTable<P> {}
impl<P> Clone for RoomTable<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P: RoomPage> RoomTable<P> {
    pub fn new(page: P, routes: Routes) -> Self {
        let (seats, person, page) = (page.client().seats, page.client().person, RwSignal::new(page));
        Self {
            controller: Controller::new(Activity::Online, BoardKind::Small),
            routes: StoredValue::new(routes),
            page,
            seats,
            person,
            layout: Memo::new(move |_| page.read().layout()),
            room_view: Memo::new(move |_| page.read().client().room_view.clone()),
            next_tick: StoredValue::new(None),
        }
    }

    pub fn client<T>(self, look: impl FnOnce(&Client<Browser>) -> T) -> T {
        look(self.page.read().client())
    }

    pub fn room(self) -> Option<Room> {
        self.room_view.read().room.clone()
    }

    /// Loads what is saved, and goes where the address says.
    pub fn start(self) {
        self.client(|client| client.load(clock::random()));
        spare_seat::restore(self.seats);
        self.controller.follow_checkbox(REACTIONS, |settings| &mut settings.hides_reactions, false);
        effect(move || {
            let are_off = self.controller.settings.get().hides_reactions;
            self.act(|page| page.client_mut().reactions.are_off = are_off);
        });
        self.arrive();
        let tell_if_hidden = move || self.send(Input::Hidden(document().hidden()));
        tell_if_hidden();
        window_event_listener_untyped("visibilitychange", move |_| tell_if_hidden());
        // A link with a key may be opened in a tab that has its room already.
        window_event_listener_untyped("hashchange", move |_| {
            _ = room_links::key(&address::current()).map(|_| self.arrive());
        });
    }

    fn arrive(self) {
        self.send(Input::Arrive(Query(&address::query()), room_links::key(&address::current())));
    }

    pub fn send(self, input: Input<'_>) {
        let effects = untrack(|| self.page.write().update(input, clock::moment()));
        self.follow(effects);
    }

    /// For an input that is the page's own.
    pub fn act(self, act: impl FnOnce(&mut P)) {
        let effects = untrack(|| self.page.write().act(clock::moment(), act));
        self.follow(effects);
    }

    fn follow(self, effects: Vec<Effect>) {
        untrack(|| {
            // A secret is safe before it is sent.
            spare_seat::keep(self.seats);
            wake_lock::keep_awake(self.page.read().stays_awake());
            self.controller.show_board(self.page.read().round().map(|round| round.position().board_kind()));
            effects.into_iter().for_each(|effect| self.carry_out(effect));
            self.next_tick.get_value().inspect(|tick| tick.clear());
            let delay = self.page.read().next_tick_ms().map(|ms| Duration::from_millis(ms.into()));
            let tick = |delay| set_timeout_with_handle(move || self.send(Input::Tick), delay).ok();
            self.next_tick.set_value(delay.and_then(tick));
        });
    }

    fn carry_out(self, effect: Effect) {
        let announcer = self.controller.announcer;
        match effect {
            Effect::Connect => {
                let path = self.routes.read_value().in_no_language().href(SOCKET_PATH);
                socket::open(&path, move |heard| self.send(Input::Heard(heard)));
            }
            Effect::Disconnect => socket::close(),
            Effect::Send(request) => socket::send(&request),
            Effect::Address(query) => address::replace_query(&query),
            Effect::News(news, is_back) => _ = self.room().map(|room| self.tell(news, &room, is_back)),
            Effect::Notify(notice) => announcer.notify(&connection::notice(&notice)),
            Effect::Object(objection, via) => {
                let why = words::objection(objection, &self.room_view.read());
                if objection == Objection::NoSeat {
                    announcer.notify(&why)
                } else {
                    self.controller.refuse(why, via)
                }
            }
            Effect::Clear => announcer.set_notice(None),
            Effect::Repeat => announcer.say(String::new()),
            Effect::TimeLeft(was_asked) => {
                let left = words::time_left(self.client(Client::seconds_left));
                if was_asked { announcer.read_out(left) } else { announcer.remark(left) }
            }
            Effect::Open(dialog) => _ = dialog::by_id(dialog.id()).inspect(dialog::open),
            Effect::Shut(dialog) => _ = dialog::by_id(dialog.id()).inspect(|dialog| dialog.close()),
            Effect::Summon => screens::focus(screens::BOARD),
            Effect::Share(link) => self.hand_over(link, true),
            Effect::Copy(link) => self.hand_over(link, false),
            Effect::SendToTournament(_) | Effect::WarmUp(..) | Effect::Rank | Effect::Download => {
                P::carry_out(self, effect);
            }
        }
    }

    fn hand_over(self, link: Link, by_sheet: bool) {
        let (link, announcer) = (self.link(link), self.controller.announcer);
        spawn_local(async move {
            if share::hand_over(link, by_sheet).await {
                announcer.notify(&t!(link_copied));
            }
        });
    }
}
