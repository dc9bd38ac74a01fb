//! The one client of the rooms' protocol: its connection, its seats, and the round that the server keeps for it.

mod asides;
mod name;
mod round;

use protocol::{Person, Reason, Refusal, Reply, Request, VERSION, View, tournament};
use rules::{Classic, Mark, Round, Variant};

use super::{
    connection::{Connection, Heard, Outage, Trouble},
    countdown::Countdown,
    effect::{Effect, Notice},
    layout::Layout,
    reactions::Reactions,
    room_view::{Room, RoomView},
    seats::{RoomSeat, Seats},
};
use crate::state::{
    commands::{Command, Via},
    history::rounds::History,
    links::query::Query,
    moment::Moment,
    saved::shelf::{Kept, Shelf},
};

/// A move's clock is low from here on.
pub const WARNING_SECONDS: u32 = 10;

/// What any page with a client is told.
pub enum Input<'a> {
    /// The page's query, and the key for another device in its address.
    Arrive(Query<'a>, Option<String>),
    Heard(Heard),
    /// Whether the page is out of sight.
    Hidden(bool),
    /// Only time has passed.
    Tick,
    Choose(usize, Via),
    Command(Command),
    ChooseGame(Variant),
    ChooseClock(Option<u32>),
}

pub trait Page<S: Shelf> {
    fn client(&self) -> &Client<S>;
    fn client_mut(&mut self) -> &mut Client<S>;
    fn take(&mut self, input: Input<'_>);
    fn layout(&self) -> Layout;

    /// The round on the board, if there is one to show.
    fn round(&self) -> Option<Round<Variant>> {
        Some(self.client().room()?.round)
    }

    /// Whether a screen that went to sleep would cost the player something.
    fn stays_awake(&self) -> bool;

    /// How long until it needs an `Input::Tick`.
    fn next_tick_ms(&self) -> Option<u32> {
        self.client().next_tick_ms()
    }

    fn update(&mut self, input: Input<'_>, now: Moment) -> Vec<Effect> {
        self.act(now, |page| page.take(input))
    }

    /// For an input that is the page's own.
    fn act(&mut self, now: Moment, act: impl FnOnce(&mut Self)) -> Vec<Effect> {
        self.client_mut().look_at_the_time(now);
        act(self);
        std::mem::take(&mut self.client_mut().effects)
    }
}

/// What a client has heard, and leaves to its page.
pub enum Told {
    Open,
    InView,
    Room(Box<Room>),
    List(Vec<View>),
    Seeking(protocol::Crowd),
    Tournament(Box<tournament::View>),
    /// What it is in, or meant to enter, doesn't exist.
    Missing(Trouble),
    /// It can't go on as it is.
    Stopped(Trouble),
    /// It has been told, and carries on.
    Refused(Refusal),
}

#[derive(Clone)]
pub struct Client<S: Shelf> {
    pub seats: S::Kept<Seats>,
    pub person: S::Kept<Person>,
    pub history: S::Kept<History>,
    pub connection: Connection,
    pub trouble: Option<Trouble>,
    /// What its seat is kept under. Empty while it is in no room or tournament.
    pub code: String,
    pub room_view: RoomView,
    /// That of the empty board, until there is a room.
    pub game: Variant,
    /// The key in the link that led here, and the last one that this page made for another device.
    pub key: Option<String>,
    pub offered_key: Option<String>,
    pub reactions: Reactions,
    /// Whether the connection has been lost since the last move.
    pub was_lost: bool,
    pub now: Moment,
    pub new_secret: fn() -> String,
    /// The player, as the server last had them.
    own: Option<Person>,
    /// Of this move.
    clock: Countdown,
    shelf: S,
    effects: Vec<Effect>,
}

impl<S: Shelf> Client<S> {
    pub fn new(shelf: S, seats: S::Kept<Seats>, new_secret: fn() -> String) -> Self {
        Self {
            seats,
            person: shelf.shared(None),
            history: shelf.shared(None),
            connection: Connection::Unwanted,
            trouble: None,
            code: String::new(),
            room_view: RoomView::default(),
            game: Classic::default().into(),
            key: None,
            offered_key: None,
            reactions: Reactions::default(),
            was_lost: false,
            now: Moment::default(),
            new_secret,
            own: None,
            clock: Countdown::default(),
            shelf,
            effects: Vec::new(),
        }
    }

    /// Once, before its page arrives.
    pub fn load(&self, luck: u32) {
        self.seats.follow(Seats::default);
        self.person.follow(Person::default);
        if !self.person.get().has_face() {
            self.person.update(move |own| *own = Person { name: own.name.take(), ..Person::generated(luck) });
        }
    }

    pub fn room(&self) -> Option<&Room> {
        self.room_view.room.as_ref()
    }

    /// The room's, or an empty one.
    pub fn shown_round(&self) -> Round<Variant> {
        self.room().map_or_else(|| Round::of(self.game, Mark::X), |room| room.round)
    }

    pub fn seat(&self) -> Option<RoomSeat> {
        self.seats.get().of(&self.code).cloned()
    }

    pub fn is_live(&self) -> bool {
        self.connection == Connection::Live
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn notify(&mut self, notice: Notice) {
        self.emit(Effect::Notify(notice));
    }

    /// Or a notice, or a note that counts as old, would hide what has changed.
    pub fn say_afresh(&mut self) {
        self.effects.extend([Effect::Clear, Effect::Repeat]);
    }

    pub fn send(&mut self, request: Request) {
        self.emit(Effect::Send(request));
    }

    /// For what is not worth sending later. Gives whether there was a connection.
    pub fn ask(&mut self, sending: Effect) -> bool {
        self.emit(if self.is_live() { sending } else { Effect::Notify(Notice::NeedsConnection) });
        self.is_live()
    }

    pub fn connect(&mut self) {
        self.connection = Connection::Opening;
        self.emit(Effect::Connect);
    }

    pub fn disconnect(&mut self) {
        self.connection = Connection::Unwanted;
        self.emit(Effect::Disconnect);
    }

    /// Notes that the server has answered, and gives how things stood before.
    pub fn confirm(&mut self) -> Connection {
        if self.connection == Connection::Lost {
            // Any notice was about the lack of one.
            self.emit(Effect::Clear);
        }
        if !self.is_live() {
            self.trouble = None;
        }
        std::mem::replace(&mut self.connection, Connection::Live)
    }

    /// Shows what this browser remembers under `code`, until the server answers.
    pub fn turn_to(&mut self, code: String) {
        (self.code, self.own, self.clock) = (code, None, Countdown::default());
        let seat = self.seat();
        self.room_view = seat.as_ref().map(RoomSeat::remembered).unwrap_or_default();
        self.game = seat.and_then(|seat| Variant::from_setup(&seat.game)).unwrap_or(self.game);
    }

    pub fn take_seat(&self, seat: RoomSeat) {
        self.seats.update(move |seats| seats.take(&seat));
    }

    /// Nothing happens unless the seat is held.
    pub fn edit_seat(&self, change: impl Fn(&mut RoomSeat) + 'static) {
        if let Some(RoomSeat { room, .. }) = self.seat() {
            self.seats.update(move |seats| seats.edit(&room, &change));
        }
    }

    pub fn give_up_seat(&self) {
        let code = self.code.clone();
        self.seats.update(move |seats| seats.give_up(&code));
    }

    /// Asks about its room and the `others`. The answer also shows that the socket is alive.
    pub fn look(&mut self, mut others: Vec<String>, follow: bool) {
        others.extend(self.room().map(|room| room.view.room.clone()));
        self.send(Request::Look { protocol: VERSION, rooms: others, follow });
    }

    /// Does what is the same on every page. It `is_inside` a room or a tournament, or else on its way to one.
    pub fn hear(&mut self, heard: Heard, is_inside: bool) -> Option<Told> {
        Some(match heard {
            Heard::Open => Told::Open,
            Heard::InView => Told::InView,
            Heard::Unreadable => Told::Stopped(Trouble::TooNew),
            Heard::Lost(outage) => {
                self.lose(outage);
                return None;
            }
            Heard::Reply(Reply::Room(view)) => {
                Room::of(*view).map_or(Told::Stopped(Trouble::TooNew), |room| Told::Room(Box::new(room)))
            }
            Heard::Reply(Reply::Rooms { rooms }) => {
                self.correct_clock(&rooms);
                Told::List(rooms)
            }
            Heard::Reply(Reply::Seeking(crowd)) => Told::Seeking(crowd),
            Heard::Reply(Reply::Tournament(view)) => Told::Tournament(view),
            Heard::Reply(Reply::Refused(refusal)) => return self.accept(refusal, is_inside),
            Heard::Reply(Reply::Cancelled | Reply::Ping) => return None,
        })
    }

    fn accept(&mut self, refusal: Refusal, is_inside: bool) -> Option<Told> {
        Some(match refusal.reason {
            Reason::Missing => Told::Missing(Trouble::Refused(refusal)),
            // Both asked at once, and the other's question must not be hidden.
            Reason::Rules if refusal.code == "cannot_propose" && self.room()?.open_proposal().is_some() => {
                return None;
            }
            Reason::Rules | Reason::Busy if is_inside && self.is_live() => {
                self.put_name_back(&refusal);
                self.give_up_wishes(refusal.clone());
                Told::Refused(refusal)
            }
            // The socket closes, and opens again by itself.
            Reason::Busy if is_inside => {
                self.trouble = Some(Trouble::Refused(refusal));
                return None;
            }
            Reason::Rules | Reason::Busy | Reason::Protocol => Told::Stopped(Trouble::Refused(refusal)),
        })
    }

    fn lose(&mut self, outage: Outage) {
        if self.is_live() {
            self.say_afresh();
        }
        (self.connection, self.was_lost) = (Connection::Lost, true);
        // The server may have said why it closed.
        if outage != Outage::Down || self.trouble.is_none() {
            self.trouble = Some(Trouble::Outage(outage));
        }
    }
}
