//! Takes in each version of the room, and turns what a player does into wishes.

use protocol::{Refusal, Request, View, Wish};
use rules::Grid;

use super::{Client, WARNING_SECONDS};
use crate::state::{
    commands::{RoomCommand, Via},
    moment::Moment,
    online::{
        connection::Connection,
        countdown::Countdown,
        effect::{Dialog, Effect, Link, Notice},
        room_view::{News, Objection, Room},
    },
    play::scorebook::count_online,
    saved::shelf::{Kept, Shelf},
};

impl<S: Shelf> Client<S> {
    /// Of this move.
    pub fn seconds_left(&self) -> Option<u32> {
        self.clock.seconds(self.now.ms)
    }

    pub fn is_on_the_clock(&self) -> bool {
        self.room().is_some_and(|room| room.view.you.is_some() && room.view.ms_left.is_some())
    }

    pub fn next_tick_ms(&self) -> Option<u32> {
        self.clock
            .next_change_ms(self.now.ms)
            .into_iter()
            .chain(self.reactions.next_change_ms(self.now.ms))
            .min()
    }

    /// It warns once in a move, and only the player whose move it is.
    pub(super) fn look_at_the_time(&mut self, now: Moment) {
        let was_low = self.seconds_left().is_none_or(|seconds| seconds <= WARNING_SECONDS);
        self.now = now;
        let is_low = self.seconds_left().is_some_and(|seconds| seconds <= WARNING_SECONDS);
        if is_low && !was_low && self.room().is_some_and(Room::is_your_turn) {
            self.emit(Effect::TimeLeft(false));
        }
    }

    /// `was` is how the connection stood before this message.
    pub fn see(&mut self, room: Room, was: Connection) -> News {
        self.clock = Countdown::new(room.view.ms_left, !room.view.paused, self.now.ms);
        let was_too_late = self.room_view.pending().next().is_some()
            && room.were_you_late()
            && self.room().is_some_and(|own| own.round == room.round);
        let has_a_reaction = self.room().is_some_and(|own| own.view.reaction != room.view.reaction);
        let news = match self.room_view.see(room.clone()) {
            News::Reacted if self.reactions.are_off => News::Nothing,
            news => news,
        };
        if has_a_reaction && news != News::Entered {
            self.reactions.heard_at(self.now.ms);
        }
        self.was_lost &= was != Connection::Live || !matches!(news, News::Moved(_));
        if room.view.you.is_some() {
            let (is_over, now) = (room.is_over(), self.now.seconds);
            self.edit_seat(move |seat| seat.see(&room, now));
            if is_over {
                self.record_results();
            }
        }
        if was != Connection::Live {
            self.send_wishes();
        }
        if matches!(news, News::Ended | News::Entered) {
            // It would be about a round that is gone.
            self.emit(Effect::Shut(Dialog::Resign));
        }
        self.emit(Effect::News(news, was == Connection::Lost));
        if was_too_late {
            self.notify(Notice::TooLate);
        }
        news
    }

    /// For a new socket.
    pub fn send_wishes(&mut self) {
        self.room_view.wishes.clone().into_iter().for_each(|wish| self.send(Request::Wish(wish)));
        self.send_name();
    }

    /// Puts the finished rounds of its seats into the history, once. The next round cannot start before that.
    pub fn record_results(&self) {
        let now = self.now.seconds;
        for past in self.seats.get().count_rounds(now) {
            self.seats.update(move |seats| drop(seats.count_rounds(now)));
            count_online(self.shelf, self.history, past);
        }
    }

    /// A page's stopwatch may stand still while its device sleeps.
    pub(super) fn correct_clock(&mut self, looked_at: &[View]) {
        let own = self.room().map(|room| (&room.view.room, room.view.version));
        if let Some(view) = looked_at.iter().find(|view| Some((&view.room, view.version)) == own) {
            self.clock = Countdown::new(view.ms_left, !view.paused, self.now.ms);
        }
    }

    pub fn choose(&mut self, cell: usize, via: Via) {
        self.attempt(self.room_view.playing(self.shown_round().position().place_at(cell)), via);
    }

    /// Its page has its own way to join.
    pub fn perform(&mut self, command: RoomCommand) {
        match command {
            RoomCommand::AskToResign if self.room_view.resigning().is_ok() => {
                self.emit(Effect::Open(Dialog::Resign))
            }
            RoomCommand::AskToResign | RoomCommand::Resign => {
                self.attempt(self.room_view.resigning(), Via::Name)
            }
            RoomCommand::Again => self.attempt(self.room_view.playing_again(), Via::Name),
            RoomCommand::TellTime => self.emit(Effect::TimeLeft(true)),
            RoomCommand::Rename => self.rename(),
            RoomCommand::OfferDevice => {
                let key = (self.new_secret)();
                if self.ask(Effect::Send(Request::Offer { key: key.clone() })) {
                    self.offered_key = Some(key);
                    self.emit(Effect::Open(Dialog::Device));
                }
            }
            // The status line, which says that it is copied, lies behind the dialog.
            RoomCommand::CopyDeviceLink => {
                self.effects.extend([Effect::Shut(Dialog::Device), Effect::Copy(Link::Device)])
            }
            RoomCommand::Propose(_) | RoomCommand::Answer(_) | RoomCommand::React(_) => {
                self.say_aside(command)
            }
            RoomCommand::Join | RoomCommand::ContinueHere => {}
        }
    }

    /// The server has refused something, and will never grant it.
    pub(super) fn give_up_wishes(&mut self, refusal: Refusal) {
        self.set_wishes(Vec::new());
        self.notify(Notice::Refused(refusal));
    }

    fn attempt(&mut self, wish: Result<Wish, Objection>, via: Via) {
        match wish {
            Ok(wish) => {
                self.set_wishes([self.room_view.wishes.clone(), vec![wish.clone()]].concat());
                self.emit(Effect::Clear);
                self.emit(if self.is_live() { Effect::Send(Request::Wish(wish)) } else { Effect::Repeat });
            }
            Err(objection) => self.emit(Effect::Object(objection, via)),
        }
    }

    /// They are kept with the seat, so that they outlast a reload.
    pub fn set_wishes(&mut self, wishes: Vec<Wish>) {
        self.room_view.wishes.clone_from(&wishes);
        self.edit_seat(move |seat| seat.keep_wishes(&wishes));
    }
}
