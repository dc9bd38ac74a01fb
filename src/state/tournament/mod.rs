//! A tournament's page: making one, its door, a player's table, and the host's screen.

mod messages;
mod orders;
mod projector;
mod screen;

use protocol::{
    Request, USUAL_CLOCK,
    tournament::{self, Phase, Standing, USUAL_MINUTES, View},
};

use super::{
    commands::{Command, RoomCommand},
    links::{query::Query, room_links},
    online::{
        client::{Client, Input, Page},
        connection::Trouble,
        countdown::Countdown,
        effect::Effect,
        layout::Layout,
        room_view::Room,
        seats::{RoomSeat, TOURNAMENTS},
    },
    saved::shelf::{Kept, Shelf},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Setup,
    /// The code has led nowhere.
    Lost,
    /// To one of which it knows nothing yet.
    Connecting,
    /// For someone who neither plays nor hosts.
    Door,
    Hosting(Phase),
    /// For a player who has had no round yet.
    Joined,
    /// At the latest round, whether or not that is over.
    Playing,
    Over,
}

/// The choices for a new tournament that its form holds.
#[derive(Clone, Copy)]
pub struct Form {
    pub minutes: Option<u32>,
    pub typed_names: bool,
}

#[derive(Clone)]
pub struct Attending<S: Shelf> {
    /// Its code is the tournament's, and its game is also the one chosen for a new tournament.
    pub client: Client<S>,
    pub view: Option<View>,
    pub clock: Option<u32>,
    pub form: Form,
    /// The players as they were when the host opened their list, which must hold still.
    pub listed: Vec<Standing>,
    /// The id of one of them.
    pub chosen: Option<usize>,
    /// A code that has led nowhere.
    pub wrong_code: Option<String>,
    /// The round that the host shows large, which is that of the chosen player.
    pub enlarged: Option<Room>,
    is_enlarging: bool,
    shows_top_five: bool,
    is_hidden: bool,
    /// Until then, the last round stays on the board though the tournament is over.
    result_until_ms: f64,
    /// When to say the player's rank, after a round.
    rank_due_ms: Option<f64>,
    /// Until then, another Add five minutes is the second half of a double click.
    extended_until_ms: f64,
    /// Of the whole tournament.
    countdown: Countdown,
    /// The host's secret, while one is being made.
    creating: Option<String>,
}

impl<S: Shelf> Attending<S> {
    /// The state that the server renders for `query`. It never tells whether a code is a tournament's.
    pub fn new(query: Query<'_>, shelf: S, new_secret: fn() -> String) -> Self {
        let mut attending = Self {
            client: Client::new(shelf, shelf.shared(TOURNAMENTS), new_secret),
            view: None,
            listed: Vec::new(),
            chosen: None,
            wrong_code: None,
            enlarged: None,
            is_enlarging: false,
            shows_top_five: false,
            is_hidden: false,
            result_until_ms: 0.0,
            rank_due_ms: None,
            extended_until_ms: 0.0,
            clock: Some(USUAL_CLOCK),
            form: Form { minutes: Some(USUAL_MINUTES), typed_names: true },
            countdown: Countdown::default(),
            creating: None,
        };
        attending.choose_ahead(query);
        attending
    }

    pub fn seconds_left(&self) -> Option<u32> {
        self.countdown.seconds(self.client.now.ms)
    }

    pub fn is_time_up(&self) -> bool {
        self.seconds_left() == Some(0)
    }

    pub fn create(&mut self, form: Form) {
        if self.creating.is_none() {
            (self.form, self.creating, self.client.trouble) = (form, Some((self.client.new_secret)()), None);
            self.client.connect();
        }
    }

    fn choose_ahead(&mut self, query: Query<'_>) {
        let game = room_links::game(query).map(|game| self.client.game = game);
        let clock = room_links::clock(query).map(|clock| self.clock = clock.or(Some(USUAL_CLOCK)));
        let minutes =
            room_links::minutes(query).map(|minutes| self.form.minutes = minutes.or(Some(USUAL_MINUTES)));
        if let Err(fault) = game.and(clock).and(minutes) {
            self.client.trouble = Some(Trouble::BadLink(fault));
        }
    }

    /// Goes where the address says.
    fn arrive(&mut self, query: Query<'_>, key: Option<String>) {
        self.choose_ahead(query);
        match room_links::tournament(query) {
            Some(Ok(code)) => {
                let now = self.client.now.seconds;
                (self.client.key, self.shows_top_five) = (key, query.has(projector::TOP));
                self.client.seats.update(move |seats| seats.review(&[], now));
                self.attend(code.to_string(), (self.client.new_secret)());
                self.client.connect();
            }
            Some(Err(_)) => {
                self.wrong_code = Some(room_links::typed_code(query));
                self.client.trouble = Some(Trouble::MistypedTournament);
            }
            None => {}
        }
    }

    /// A browser has one secret for a tournament from its first visit on, so all its tabs are one player.
    fn attend(&mut self, room: String, secret: String) {
        self.client.take_seat(RoomSeat {
            room: room.clone(),
            secret,
            seen: self.client.now.seconds,
            ..RoomSeat::default()
        });
        self.client.turn_to(room);
        let now = self.client.now.seconds;
        self.client.edit_seat(move |seat| seat.seen = now);
    }

    fn join(&mut self) {
        let (secret, mut person) = (String::new(), self.client.person.get());
        person.name.take_if(|_| !self.view.as_ref().is_some_and(|view| view.typed_names));
        let request = match self.client.key.clone() {
            Some(key) => Request::Redeem { key, secret },
            None => Request::Join { secret, person: Some(person) },
        };
        self.client.emit(Effect::Clear);
        self.client.ask(Effect::Send(request));
    }

    fn ask(&mut self, request: tournament::Request) {
        self.client.ask(Effect::SendToTournament(request));
    }
}

impl<S: Shelf> Page<S> for Attending<S> {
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
        matches!(
            self.screen(),
            Screen::Joined
                | Screen::Playing
                | Screen::Hosting(Phase::Waiting | Phase::Running | Phase::Paused)
        )
    }

    fn next_tick_ms(&self) -> Option<u32> {
        let (now, result) = (self.client.now.ms, self.result_until_ms - self.client.now.ms);
        [
            self.client.next_tick_ms(),
            self.countdown.next_change_ms(now),
            (result > 0.0).then_some(result as u32 + 1),
            self.rank_due_ms.map(|due| (due - now) as u32 + 1),
        ]
        .into_iter()
        .flatten()
        .min()
    }

    fn take(&mut self, input: Input<'_>) {
        match input {
            Input::Arrive(query, key) => self.arrive(query, key),
            Input::Heard(heard) => self.hear(heard),
            Input::Tick => self.tell_rank_if_due(),
            Input::Hidden(hidden) => {
                self.is_hidden = hidden;
                // Without a socket it is dropped, and said again on the next.
                if !self.client.code.is_empty() {
                    self.client.emit(Effect::SendToTournament(tournament::Request::Hidden { hidden }));
                }
            }
            Input::Choose(cell, via) => self.client.choose(cell, via),
            Input::ChooseGame(game) => self.client.game = game,
            Input::ChooseClock(clock) => self.clock = clock,
            Input::Command(Command::Tournament(command)) => self.perform(command),
            Input::Command(Command::Room(RoomCommand::Join | RoomCommand::ContinueHere)) => self.join(),
            Input::Command(Command::Room(RoomCommand::Again)) => self.ask(tournament::Request::Ready),
            Input::Command(Command::Room(command)) => self.client.perform(command),
            Input::Command(_) => {}
        }
    }
}
