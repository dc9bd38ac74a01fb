//! The conversation with the server: what to say on connecting, and what to make of its replies.

use leptos::{html::Dialog, prelude::*};
use protocol::{Reason, Refusal, Reply, Request, SOCKET_PATH, VERSION, View, Wish};
use rules::{Classic, Mark, Round, Variant};

use super::record_result;
use crate::{
    browser::{
        address, clock,
        commands::Activity,
        room_link::{self, Heard, Outage},
        sound::Sound,
        storage::{Stored, seat_store::Keyring},
    },
    components::frame::controller::Controller,
    state::{
        conventions::{BoardKind, Conventions},
        history::rounds::History,
        links::{query::Query, room_links, routes::Routes},
        online::{
            room_view::{News, Room, Visit},
            seats::RoomSeat,
        },
        play::results::verdict,
    },
    text::{links, online::room as words, play::table},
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
    pub keyring: Keyring,
    pub history: Stored<History>,
    pub routes: StoredValue<Routes>,
    pub whereabouts: RwSignal<Whereabouts>,
    pub connection: RwSignal<Connection>,
    pub visit: RwSignal<Visit>,
    /// The lobby's choice, or the game of a room that has not answered yet.
    pub game: RwSignal<Variant>,
    /// This browser's rooms, once the server has told of them.
    pub listed: RwSignal<Option<Vec<Room>>>,
    /// What keeps this page from the server or from a room.
    pub trouble: RwSignal<String>,
    pub resign_dialog: NodeRef<Dialog>,
    /// Whether this browser has had a say, without which it may make no sound.
    pub has_acted: StoredValue<bool>,
}

impl Online {
    /// The state that the server renders for `query`: always the lobby, as only a browser has seats.
    pub fn new(query: &str, routes: Routes) -> Self {
        let online = Self {
            controller: Controller::new(Activity::Online, BoardKind::Small),
            keyring: Keyring::new(),
            history: Stored::new(None, History::default()),
            routes: StoredValue::new(routes),
            whereabouts: RwSignal::new(Whereabouts::Lobby),
            connection: RwSignal::new(Connection::Unwanted),
            visit: RwSignal::default(),
            game: RwSignal::new(Classic::default().into()),
            listed: RwSignal::new(None),
            trouble: RwSignal::default(),
            resign_dialog: NodeRef::new(),
            has_acted: StoredValue::new(false),
        };
        online.choose_ahead(Query(query));
        online
    }

    pub fn room(self) -> Option<Room> {
        self.visit.read().room.clone()
    }

    /// The room's, or an empty one.
    pub fn shown_round(self) -> Round<Variant> {
        let game = || if self.is_in_room() { self.game.get() } else { Classic::default().into() };
        self.visit.read().room.as_ref().map_or_else(|| Round::of(game(), Mark::X), |room| room.round)
    }

    pub fn is_in_room(self) -> bool {
        matches!(*self.whereabouts.read(), Whereabouts::InRoom(_))
    }

    pub fn connection_name(self) -> &'static str {
        match self.connection.get() {
            Connection::Unwanted => words::DISCONNECTED,
            Connection::Opening => words::CONNECTING,
            Connection::Live => words::CONNECTED,
            Connection::Lost => words::RECONNECTING,
        }
    }

    fn choose_ahead(self, query: Query<'_>) {
        match room_links::game(query) {
            Ok(game) => self.game.set(game),
            Err(fault) => self.trouble.set(links::fault(Classic::default(), &fault)),
        }
    }

    /// Goes where the address says.
    pub fn arrive(self) {
        let query = address::query();
        self.keyring.load();
        self.choose_ahead(Query(&query));
        match room_links::room(Query(&query)) {
            Some(Ok(code)) => {
                let game =
                    self.keyring.seat(&code.to_string()).and_then(|seat| Variant::from_setup(&seat.game));
                self.game.set(game.unwrap_or(Classic::default().into()));
                self.enter(code.to_string());
                self.connect();
            }
            Some(Err(_)) => self.go_to_lobby(words::mistyped()),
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

    /// The secret is kept before it is sent, so that a seat is never taken and then lost.
    pub fn join(self) {
        let Some(Room { view, .. }) = self.room().filter(|room| room.view.you.is_none() && !room.view.joined)
        else {
            return;
        };
        self.has_acted.set_value(true);
        self.keep_seat(&view, Mark::O, room_link::new_secret());
        self.claim_seat(&view);
    }

    pub fn wish(self, wish: Wish) {
        self.has_acted.set_value(true);
        self.visit.write().wish = Some(wish.clone());
        self.controller.announcer.set_notice(None);
        if self.connection.get_untracked() == Connection::Live {
            room_link::send(&Request::Wish(wish));
        }
    }

    fn enter(self, code: String) {
        address::replace_query(&["room", &code].join("="));
        self.whereabouts.set(Whereabouts::InRoom(code));
    }

    fn go_to_lobby(self, trouble: String) {
        self.whereabouts.set(Whereabouts::Lobby);
        self.visit.set(Visit::default());
        self.trouble.set(trouble);
        self.controller.show_board(None);
        if self.keyring.0.peek().latest().is_empty() { self.disconnect() } else { self.connect() }
    }

    fn connect(self) {
        self.connection.set(Connection::Opening);
        room_link::open(&self.routes.read_value().href(SOCKET_PATH), move |heard| {
            untrack(|| self.hear(heard))
        });
    }

    fn disconnect(self) {
        self.connection.set(Connection::Unwanted);
        room_link::close();
    }

    fn hear(self, heard: Heard) {
        match heard {
            Heard::Open => self.greet(),
            Heard::Reply(Reply::Ping) if self.whereabouts.get() == Whereabouts::Lobby => self.greet(),
            Heard::Reply(Reply::Ping) => {}
            Heard::Reply(Reply::Room(view)) => match Room::of(view) {
                Some(room) => self.see(room),
                None => self.give_up(words::TOO_NEW.into()),
            },
            Heard::Reply(Reply::Rooms { rooms }) => self.list(rooms),
            Heard::Reply(Reply::Refused(refusal)) => self.accept_refusal(refusal),
            Heard::Unreadable => self.give_up(words::TOO_NEW.into()),
            Heard::Lost(outage) => self.lose(outage),
        }
    }

    fn greet(self) {
        room_link::send(&match self.whereabouts.get() {
            Whereabouts::Lobby => {
                let rooms = self.keyring.0.peek().latest().iter().map(|seat| seat.room.clone()).collect();
                Request::Look { protocol: VERSION, rooms }
            }
            Whereabouts::Creating(secret) => {
                Request::Create { protocol: VERSION, game: self.game.get().setup(), secret }
            }
            Whereabouts::InRoom(room) => Request::Enter {
                protocol: VERSION,
                secret: self.keyring.seat(&room).map(|seat| seat.secret),
                room,
            },
        });
    }

    fn lose(self, outage: Outage) {
        self.connection.set(Connection::Lost);
        match outage {
            Outage::Blocked => self.trouble.set(words::NO_UPGRADES.into()),
            Outage::Unrecognized => self.trouble.set(words::UNRECOGNIZED.into()),
            Outage::Absent => self.trouble.set(words::NO_ROOMS.into()),
            // The server may have said why it closed.
            Outage::Down if self.trouble.read().is_empty() => self.trouble.set(words::UNREACHABLE.into()),
            Outage::Down => {}
        }
    }

    fn give_up(self, why: String) {
        self.disconnect();
        self.trouble.set(why);
        if !self.is_in_room() {
            self.whereabouts.set(Whereabouts::Lobby);
        }
    }

    fn accept_refusal(self, Refusal { reason, message }: Refusal) {
        match (reason, self.room()) {
            (Reason::Missing, _) => self.go_to_lobby(message),
            (Reason::Rules | Reason::Busy, Some(Room { view, .. }))
                if self.connection.get() == Connection::Live =>
            {
                if reason == Reason::Rules && view.you.is_none() {
                    self.keyring.give_up(view.room);
                }
                self.visit.write().wish = None;
                self.controller.announcer.notify(&message);
            }
            (Reason::Busy, _) if self.is_in_room() => self.trouble.set(message),
            _ => self.give_up(message),
        }
    }

    fn list(self, views: Vec<View>) {
        if self.connection.get() == Connection::Lost {
            self.trouble.set(String::new());
        }
        self.connection.set(Connection::Live);
        let room = |seat: &RoomSeat| {
            let view = views.iter().find(|view| view.room == seat.room)?;
            Room::of(View { you: Some(seat.you), ..view.clone() })
        };
        self.listed.set(Some(self.keyring.0.peek().latest().iter().filter_map(room).collect()));
        let (mut reviewed, now) = (self.keyring.0.peek(), clock::seconds());
        reviewed.review(&views, now);
        if reviewed != self.keyring.0.peek() {
            self.keyring.0.update(move |seats| seats.review(&views, now));
        }
    }

    fn see(self, room: Room) {
        let (view, was) = (room.view.clone(), self.connection.get());
        if let Whereabouts::Creating(secret) = self.whereabouts.get() {
            self.keep_seat(&view, Mark::X, secret);
            self.enter(view.room.clone());
        }
        self.connection.set(Connection::Live);
        self.trouble.set(String::new());
        self.controller.show_board(Some(room.round.position().board_kind()));
        let news = self.visit.write().see(room.clone());
        match (view.you, self.keyring.seat(&view.room)) {
            (None, Some(_)) => self.claim_seat(&view),
            (Some(you), Some(seat)) if news != News::Nothing => self.keep_seat(&view, you, seat.secret),
            _ => {}
        }
        if let Some(wish) = self.visit.get().wish.filter(|_| was != Connection::Live) {
            room_link::send(&Request::Wish(wish));
        }
        _ = record_result::finished_round(&room, self.keyring, self.history);
        self.tell(news, &room, was == Connection::Lost);
    }

    fn keep_seat(self, view: &View, you: Mark, secret: String) {
        self.keyring.take(RoomSeat {
            room: view.room.clone(),
            secret,
            you,
            game: view.game.clone(),
            seen: clock::seconds(),
            counted: 0,
        });
    }

    /// Also after another tab has joined, or when the answer to Join was lost.
    fn claim_seat(self, view: &View) {
        if let Some(seat) =
            self.keyring.seat(&view.room).filter(|_| self.connection.get_untracked() == Connection::Live)
        {
            room_link::send(&Request::Join { secret: seat.secret });
        }
    }

    fn tell(self, news: News, room: &Room, is_back: bool) {
        let (announcer, score) = (self.controller.announcer, room.view.score);
        document().set_title(&words::title(room));
        match news {
            News::Nothing if is_back => return announcer.remark(words::BACK.into()),
            News::Nothing => return,
            News::Presence | News::Joined => announcer.say(words::announcement(news, room)),
            _ => {
                announcer.set_notice(None);
                announcer.say(words::announcement(news, room));
            }
        }
        let sound = match news {
            News::Moved(mark) => Sound::Move(mark),
            News::Joined => Sound::Move(Mark::O),
            News::Ended(outcome) => {
                announcer.conclude(table::tally(score.x, score.o, score.draws));
                Sound::End(verdict(outcome, room.view.you.map(|you| !you)))
            }
            _ => return,
        };
        self.controller.sound(sound, self.has_acted.get_value());
    }
}
