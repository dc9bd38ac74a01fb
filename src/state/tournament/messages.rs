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

/// How long the result of the last round is shown before the podium.
const RESULT_MS: f64 = 4000.0;
/// The rank waits this long for the result to be said, as the two come in either order.
const RANK_AFTER_MS: f64 = 700.0;

impl<S: Shelf> Attending<S> {
    pub(super) fn hear(&mut self, heard: Heard) {
        let Some(told) = self.client.hear(heard, self.creating.is_none()) else { return };
        match told {
            Told::Open => self.greet(),
            Told::InView => self.client.look(Vec::new(), false),
            Told::Tournament(view) => self.see(*view),
            Told::Room(room) => self.see_round(*room),
            Told::Missing(trouble) => {
                self.wrong_code = Some(self.client.code.clone());
                self.client.give_up_seat();
                self.client.turn_to(String::new());
                self.view = None;
                self.stop(trouble);
            }
            Told::Stopped(trouble) => self.stop(trouble),
            Told::Refused(refusal) if refusal.code == "no_such_device" => {
                self.client.emit(Effect::Open(Dialog::Players))
            }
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
                let (game, typed_names) = (client.game.at_its_fairest().setup(), Some(typed_names));
                Request::Host { protocol, game, secret, minutes, clock: self.clock, typed_names }
            }
            None => {
                // The browser's data may have been erased meanwhile.
                let secret = client.seat().map_or_else(client.new_secret, |seat| seat.secret);
                Request::Attend { protocol, code: client.code.clone(), secret, key: client.key.clone() }
            }
        }));
        if self.is_hidden && self.creating.is_none() {
            client.emit(Effect::SendToTournament(Request::Hidden { hidden: true }));
        }
        self.watch_again();
    }

    fn see(&mut self, view: View) {
        if let Some(secret) = self.creating.take() {
            self.attend(view.code.clone(), secret);
        }
        let before = self.view.replace(view.clone());
        if view.role != Role::Invited && (self.client.key.take().is_some() || before.is_none()) {
            self.write_address();
        }
        self.see_watched();
        let client = &mut self.client;
        client.see_own(view.you.as_ref().map(|you| &you.person));
        if client.confirm() != Connection::Live {
            client.send_wishes();
        }
        // Any round that the page has is from before it was run again.
        if view.you.as_ref().is_none_or(|you| you.played == 0 && view.role != Role::Playing) {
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
        let Some(before) = before else { return };
        if view.phase == Phase::Over
            && before.phase != Phase::Over
            && client.room().is_some_and(|room| !room.is_over())
        {
            // The round's own end is on its way.
            self.result_until_ms = client.now.ms + RESULT_MS;
        }
        if view.role == Role::Host && before.players < 2 && view.players >= 2 {
            // There are no longer too few players.
            client.emit(Effect::Clear);
        }
        let gist = |view: &View| {
            (view.role, view.phase, view.on_break, view.you.as_ref().map(|you| you.person.clone()))
        };
        if gist(&before) != gist(&view) {
            let has_played =
                before.role == Role::Playing && view.role != Role::Playing && view.phase != Phase::Over;
            client.emit(Effect::Clear);
            self.rank_due_ms = has_played.then_some(client.now.ms + RANK_AFTER_MS);
            if !has_played {
                client.emit(Effect::Repeat);
            }
        }
    }

    pub(super) fn tell_rank_if_due(&mut self) {
        if self.rank_due_ms.take_if(|due| *due <= self.client.now.ms).is_some() {
            self.client.emit(Effect::Rank);
        }
    }

    fn see_round(&mut self, room: Room) {
        let is_on = !room.is_over();
        let news = self.client.see(room, Connection::Live);
        if news == News::Ended {
            self.result_until_ms = self.client.now.ms + RESULT_MS;
            self.rank_due_ms = self.rank_due_ms.and(Some(self.client.now.ms + RANK_AFTER_MS));
        } else if news == News::Entered && is_on {
            self.client.emit(Effect::Summon);
        }
    }
}
