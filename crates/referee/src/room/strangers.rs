//! A room that the queue has made, whose players owe each other no patience.

use protocol::{Code, Ending, Kind, USUAL_CLOCK};
use rules::{Mark, Variant};

use super::state::{Change, Room, Side};
use crate::{
    queue::Seeker,
    refusal::Refused,
    time::{Millis, SECOND},
};

/// Time enough for a reload.
const PATIENCE: Millis = 3 * SECOND;
/// Time enough for another server to say who is there.
const OFFER_LAPSES: Millis = SECOND;

impl Room {
    /// `luck` gives the code, and chooses who opens. `None` for a game that this release doesn't know.
    pub fn between_strangers(mut pair: [Seeker; 2], luck: u128, now: Millis) -> Option<Self> {
        let game = Variant::from_setup(&pair[0].game)?;
        pair.rotate_left((luck >> 127) as usize);
        let [x, o] = pair.map(|seeker| Side::new(seeker.seat, seeker.person));
        let room = Self::new(Code::from_random(luck), game, x, Some(USUAL_CLOCK), now);
        Some(Self { kind: Kind::Strangers, guest: Some(o), ..room }.carried_on())
    }

    /// For a stranger who stopped seeking before they knew of this room.
    pub fn cancel(&self, player: Mark, now: Millis) -> Change {
        match self.ending() {
            _ if self.kind != Kind::Strangers || self.has_played(player) => Err(Refused::AlreadyPlayed),
            Some(_) => Ok(None),
            None => Ok(Some(Self { cut_short: Some(Ending::Cancelled), ..self.next(now) }.carried_on())),
        }
    }

    /// Whether the other is kept waiting by a stranger who has yet to move in this round.
    pub fn awaits_a_sign_from(&self, player: Mark) -> bool {
        self.kind == Kind::Strangers && self.ending().is_none() && !self.round.has_moved(player)
    }

    /// How long `player` may be away before the room goes on `without` them. `None` if it never does.
    pub fn patience_with(&self, player: Mark) -> Option<Millis> {
        let has_asked = self.kind == Kind::Strangers && self.wants_again == Some(player);
        has_asked.then_some(OFFER_LAPSES).or(self.awaits_a_sign_from(player).then_some(PATIENCE))
    }

    /// Their offer lapses, or the round that they have not begun is off.
    pub fn without(&self, player: Mark, now: Millis) -> Option<Self> {
        self.patience_with(player)?;
        if self.ending().is_some() {
            return Some(Self { wants_again: None, ..self.next(now) });
        }
        let ending = if self.has_played(player) { Ending::CalledOff } else { Ending::Cancelled };
        Some(Self { cut_short: Some(ending), ..self.next(now) }.carried_on())
    }
}
