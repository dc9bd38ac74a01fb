//! What the page says on connecting, what it makes of each answer, and how it takes a seat.

use protocol::{Crowd, Person, Reason, Request, VERSION, View};
use rules::Mark;

use super::{Online, Screen, Whereabouts};
use crate::state::{
    online::{
        client::Told,
        connection::{Connection, Heard},
        effect::{Dialog, Effect, Notice},
        room_view::{News, Room},
        seats::RoomSeat,
    },
    saved::shelf::{Kept, Shelf},
};

impl<S: Shelf> Online<S> {
    pub(super) fn hear(&mut self, heard: Heard) {
        let is_in_room = self.whereabouts == Whereabouts::InRoom;
        let Some(told) = self.client.hear(heard, is_in_room) else { return };
        match told {
            Told::Open => self.greet(),
            Told::InView => self.look(),
            Told::Room(room) => self.see(*room),
            Told::List(views) => self.list(views),
            Told::Seeking(crowd) => self.count(crowd),
            Told::Missing(trouble) => self.go_to_lobby(Some(trouble)),
            Told::Stopped(trouble) => {
                if !is_in_room {
                    self.go_to_lobby(None);
                }
                self.client.disconnect();
                self.client.trouble = Some(trouble);
            }
            Told::Refused(refusal) => {
                if refusal.reason == Reason::Rules
                    && self.client.room().is_some_and(|room| room.view.you.is_none())
                {
                    self.client.give_up_seat();
                }
            }
            Told::Tournament(_) => {}
        }
    }

    fn greet(&mut self) {
        let (client, protocol, game) = (&mut self.client, VERSION, self.game.setup());
        let (person, seats) = (client.person.get(), client.seats.get());
        match self.whereabouts.clone() {
            Whereabouts::Lobby => {}
            Whereabouts::Creating(secret) => {
                client.send(Request::Create {
                    protocol,
                    game,
                    secret,
                    clock: self.clock,
                    person: Some(person),
                });
            }
            Whereabouts::Seeking(secret) => {
                let (browser, person) = (seats.browser.clone(), Some(Person { name: None, ..person }));
                client.send(Request::Seek {
                    protocol,
                    game,
                    secret,
                    browser,
                    after: self.last_room.clone(),
                    person,
                });
            }
            Whereabouts::InRoom => {
                let (room, secret) = (client.code.clone(), client.seat().map(|seat| seat.secret));
                client.send(Request::Enter { protocol, room, secret, key: client.key.clone() });
            }
        }
        if !seats.latest().is_empty() {
            self.look();
        }
    }

    fn look(&mut self) {
        let rooms = self.client.seats.get().latest().iter().map(|seat| seat.room.clone()).collect();
        self.client.look(rooms, self.whereabouts == Whereabouts::Lobby);
    }

    fn list(&mut self, views: Vec<View>) {
        let (now, client) = (self.client.now.seconds, &mut self.client);
        if self.whereabouts == Whereabouts::Lobby {
            // What sent the player to the lobby stays in view.
            let trouble = client.trouble.clone();
            if client.confirm() == Connection::Opening {
                client.trouble = trouble;
            }
        }
        client.seats.update(move |seats| seats.review(&views, now));
        client.record_results();
    }

    fn count(&mut self, crowd: Crowd) {
        if let Some(seat) = self.client.seat().filter(|_| !self.is_seeking()) {
            self.client.give_up_seat();
            self.wait_in_queue(seat.secret);
            self.client.notify(Notice::OtherLeft);
        }
        self.client.confirm();
        self.crowd = Some(crowd);
        self.undo_a_swap();
    }

    fn see(&mut self, room: Room) {
        let (view, was_seeking) = (room.view.clone(), self.is_seeking());
        if let Whereabouts::Creating(secret) | Whereabouts::Seeking(secret) = self.whereabouts.clone() {
            self.keep_seat(&view, view.you.unwrap_or_default(), secret);
            self.enter(view.room.clone());
        }
        if let Some(secret) = self.carrying.clone().filter(|_| view.room != self.client.code) {
            self.keep_seat(&view, view.maker, secret);
            self.enter(view.room.clone());
        }
        let is_gone = view.you.is_none() && self.client.seat().is_some_and(|seat| seat.is_lost_in(&view));
        if is_gone {
            self.client.give_up_seat();
            self.client.set_wishes(Vec::new());
        }
        self.client.see_own(view.you.and_then(|you| room.person(you)));
        let was = self.client.confirm();
        let news = self.client.see(room, was);
        self.has_just_been_joined = news == News::Joined
            || (self.has_just_been_joined && matches!(news, News::Renamed | News::Presence | News::Nothing));
        if is_gone {
            self.client.notify(Notice::PlaceGone);
        }
        if was_seeking {
            self.client.emit(Effect::Summon);
        }
        if news == News::Devices {
            self.client.emit(Effect::Shut(Dialog::Device));
        }
        if self.client.key.is_some() && !matches!(self.screen(), Screen::Offered(_)) {
            self.client.key = None;
            self.client.emit(Effect::Address(["room=", &view.room].concat()));
            if view.you.is_none() {
                self.client.notify(Notice::KeySpent);
            }
        }
        match (view.you, self.client.seat()) {
            (None, _) => self.claim_seat(),
            // It moves to the top of the list.
            (Some(_), Some(seat)) if news == News::Entered => self.client.take_seat(seat),
            (Some(_), _) => {}
        }
    }

    /// As a guest, or with the link's key. The secret is kept before it is sent, so that a seat is never taken and then lost.
    pub(super) fn join(&mut self) {
        let (you, view) = match (self.screen(), self.client.room()) {
            (Screen::Offered(side), Some(room)) => (side, room.view.clone()),
            (Screen::Invited, Some(room)) => (!room.view.maker, room.view.clone()),
            _ => return,
        };
        self.client.say_afresh();
        self.keep_seat(&view, you, (self.client.new_secret)());
        self.claim_seat();
    }

    fn keep_seat(&self, view: &View, you: Mark, secret: String) {
        let (room, game, last) = (view.room.clone(), view.game.clone(), Some(view.clone()));
        self.client.take_seat(RoomSeat {
            room,
            secret,
            you,
            game,
            seen: self.client.now.seconds,
            last,
            ..RoomSeat::default()
        });
    }

    /// Also after another tab has joined, or when the answer to Join was lost.
    fn claim_seat(&mut self) {
        let Some(seat) = self.client.seat().filter(|_| self.client.is_live()) else { return };
        // A refusal gives the seat up, so a bad name must not stand in the way of one that is granted.
        let (person, secret) = (Some(self.client.person.get()).filter(|_| !seat.is_granted()), seat.secret);
        self.client.send(match self.client.key.clone() {
            Some(key) => Request::Redeem { key, secret },
            None => Request::Join { secret, person },
        });
    }
}
