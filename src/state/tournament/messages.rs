//! What the page says on connecting, and what it makes of each answer.

use protocol::{
    VERSION,
    tournament::{Phase, Request, Role, View},
};
use rules::Variant;

use super::{Attending, Form};
use crate::state::{
    online::{
        client::Told,
        connection::{Connection, Heard, Trouble},
        countdown::Countdown,
        effect::{Dialog, Effect},
        room_view::{News, Room, RoomView},
    },
    saved::shelf::Shelf,
};

impl<S: Shelf> Attending<S> {
    pub(super) fn hear(&mut self, heard: Heard) {
        let Some(told) = self.client.hear(heard, self.creating.is_none()) else { return };
        match told {
            Told::Open => self.greet(),
            Told::InView => self.client.look(Vec::new(), false),
            Told::Tournament(view) => self.see(*view),
            Told::Room(room) => self.see_round(*room),
            Told::Missing(trouble) => {
                self.client.give_up_seat();
                self.client.turn_to(String::new());
                self.view = None;
                self.stop(trouble);
            }
            Told::Stopped(trouble) => self.stop(trouble),
            Told::Refused(_) | Told::List(_) | Told::Seeking(_) => {}
        }
    }

    fn stop(&mut self, trouble: Trouble) {
        self.client.disconnect();
        (self.creating, self.client.trouble) = (None, Some(trouble));
    }

    fn greet(&mut self) {
        let (client, protocol, Form { minutes, typed_names }) = (&mut self.client, VERSION, self.form);
        client.emit(Effect::SendToTournament(match self.creating.clone() {
            Some(secret) => {
                let (game, typed_names) = (client.game.setup(), Some(typed_names));
                Request::Host { protocol, game, secret, minutes, clock: self.clock, typed_names }
            }
            None => {
                // The browser's data may have been erased meanwhile.
                let secret = client.seat().map_or_else(client.new_secret, |seat| seat.secret);
                Request::Attend { protocol, code: client.code.clone(), secret, key: client.key.clone() }
            }
        }));
    }

    fn see(&mut self, view: View) {
        if let Some(secret) = self.creating.take() {
            self.attend(view.code.clone(), secret);
        }
        let (client, before) = (&mut self.client, self.view.replace(view.clone()));
        if view.role != Role::Invited && (client.key.take().is_some() || before.is_none()) {
            client.emit(Effect::Address(["code=", &view.code].concat()));
        }
        if client.confirm() != Connection::Live {
            client.send_wishes();
        }
        if view.you.is_none() {
            client.room_view = RoomView::default();
        }
        client.game = Variant::from_setup(&view.game).unwrap_or(client.game);
        self.countdown = Countdown::new(Some(view.ms_left), view.phase == Phase::Running, client.now.ms);
        if view.role == Role::Host && view.claim != before.as_ref().and_then(|before| before.claim) {
            client.emit(Effect::Shut(Dialog::Device));
            client.emit(if view.claim.is_some() {
                Effect::Open(Dialog::Claim)
            } else {
                Effect::Shut(Dialog::Claim)
            });
        }
        if let Some(before) = before.filter(|before| (before.role, before.phase) != (view.role, view.phase)) {
            let has_played =
                before.role == Role::Playing && view.role != Role::Playing && view.phase != Phase::Over;
            client.emit(Effect::Clear);
            client.emit(if has_played { Effect::Rank } else { Effect::Repeat });
        }
    }

    fn see_round(&mut self, room: Room) {
        let is_on = !room.is_over();
        if self.client.see(room, Connection::Live) == News::Entered && is_on {
            self.client.emit(Effect::Summon);
        }
    }
}
