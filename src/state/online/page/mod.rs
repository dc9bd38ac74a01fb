//! The online page: the lobby, the search for a stranger, and a room.

mod messages;
mod screen;
mod warm_up;
mod whereabouts;

use protocol::{Crowd, Request};
use rules::{Classic, Mark, Round, Variant};

use super::{
    client::{Client, Input, Page},
    connection::Trouble,
    effect::{Effect, Link},
    layout::Layout,
    seats::{RoomSeat, Seats, TOURNAMENTS},
};
use crate::state::{
    commands::{Command, OnlineCommand, RoomCommand},
    links::{query::Query, room_links},
    play::table::Table,
    saved::shelf::{Kept, Shelf},
};

#[derive(Clone, Debug, PartialEq)]
enum Whereabouts {
    Lobby,
    /// These two have the secret of the seat that is asked for.
    Creating(String),
    Seeking(String),
    InRoom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Lobby,
    Seeking,
    WarmingUp,
    /// To a room of which it knows nothing yet.
    Connecting,
    /// This side, by the key for another device.
    Offered(Mark),
    Invited,
    /// For a friend to join.
    Waiting,
    Seated,
    Watching,
}

#[derive(Clone)]
pub struct Online<S: Shelf> {
    pub client: Client<S>,
    /// The lobby's choices.
    pub game: Variant,
    pub clock: Option<u32>,
    pub crowd: Option<Crowd>,
    /// A round against the computer while a stranger is sought. It counts nowhere.
    pub warm_up: Option<Table<Variant>>,
    /// The seat that was last removed from the list, which can be had back while the page is open.
    pub removed: Option<RoomSeat>,
    /// Those that this browser has been to.
    pub tournaments: S::Kept<Seats>,
    whereabouts: Whereabouts,
    /// The room that the search began from.
    last_room: Option<String>,
    /// The game that it last gave up for another's, and when.
    switched: Option<(Variant, f64)>,
    /// The secret for the new room, while this one is being carried over.
    carrying: Option<String>,
    /// When the warm-up last ended, or gave way to a room.
    warm_up_ended_ms: f64,
    has_just_been_joined: bool,
}

impl<S: Shelf> Online<S> {
    /// The state that the server renders for `query`: always the lobby, as only a browser has seats.
    pub fn new(query: Query<'_>, shelf: S, new_secret: fn() -> String) -> Self {
        let mut online = Self {
            client: Client::new(shelf, shelf.shared(None), new_secret),
            game: Classic::default().into(),
            clock: None,
            crowd: None,
            warm_up: None,
            removed: None,
            tournaments: shelf.shared(TOURNAMENTS),
            whereabouts: Whereabouts::Lobby,
            last_room: None,
            switched: None,
            carrying: None,
            warm_up_ended_ms: f64::MIN,
            has_just_been_joined: false,
        };
        online.choose_ahead(query);
        online
    }

    /// Takes a room off the list.
    pub fn remove(&mut self, code: String) {
        if let Some(seat) = self.client.seats.get().of(&code) {
            self.removed = Some(seat.clone());
            self.client.seats.update(move |seats| seats.give_up(&code));
        }
    }

    pub fn undo_removal(&mut self) {
        self.removed.take().into_iter().for_each(|seat| self.client.take_seat(seat));
    }

    fn choose_ahead(&mut self, query: Query<'_>) {
        let game = room_links::game(query).map(|game| self.game = game);
        if let Err(fault) = game.and(room_links::clock(query).map(|clock| self.clock = clock)) {
            self.client.trouble = Some(Trouble::BadLink(fault));
        }
    }

    fn perform(&mut self, command: OnlineCommand) {
        match command {
            // A second tap may come before its button has gone.
            _ if !self.layout().can_press(command) => {}
            OnlineCommand::Create => self.create(),
            OnlineCommand::Seek => {
                self.game = self.game.at_its_fairest();
                self.seek();
            }
            OnlineCommand::SeekAgain => self.seek(),
            OnlineCommand::SwitchGame => self.switch_game(),
            OnlineCommand::CarryOver => {
                let secret = self.carrying.get_or_insert_with(self.client.new_secret).clone();
                self.client.ask(Effect::Send(Request::Carry { secret }));
            }
            OnlineCommand::WarmUp => self.start_warm_up(),
            OnlineCommand::StopSeeking => {
                self.cancel_search();
                self.go_to_lobby(None);
            }
            OnlineCommand::Invite | OnlineCommand::Share => self.client.emit(Effect::Share(Link::Invitation)),
            OnlineCommand::CopyLink => self.client.emit(Effect::Copy(Link::Invitation)),
            OnlineCommand::FreePlace => _ = self.client.ask(Effect::Send(Request::Free)),
            OnlineCommand::UndoDevices => _ = self.client.ask(Effect::Send(Request::Revoke)),
        }
    }
}

impl<S: Shelf> Page<S> for Online<S> {
    fn client(&self) -> &Client<S> {
        &self.client
    }

    fn client_mut(&mut self) -> &mut Client<S> {
        &mut self.client
    }

    fn layout(&self) -> Layout {
        self.lay_out()
    }

    fn stays_awake(&self) -> bool {
        self.is_seeking() || self.client.is_on_the_clock()
    }

    fn round(&self) -> Option<Round<Variant>> {
        self.warm_up.map(|table| table.round()).or(self.client.room().map(|room| room.round))
    }

    fn take(&mut self, input: Input<'_>) {
        match input {
            Input::Arrive(query, key) => self.arrive(query, key),
            Input::Heard(heard) => self.hear(heard),
            Input::Tick | Input::Hidden(_) => {}
            Input::Choose(cell, via) => self.choose(cell, via),
            Input::ChooseGame(game) => self.game = game,
            Input::ChooseClock(clock) => self.clock = clock,
            Input::Command(Command::Online(command)) => self.perform(command),
            Input::Command(Command::Room(RoomCommand::Join | RoomCommand::ContinueHere)) => self.join(),
            Input::Command(Command::Room(RoomCommand::Again)) if self.is_seeking() => self.start_warm_up(),
            Input::Command(Command::Room(command)) => self.client.perform(command),
            Input::Command(_) => {}
        }
    }
}
