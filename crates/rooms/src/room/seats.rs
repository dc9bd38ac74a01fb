//! Who plays in a room, under which name, and from which devices.

use protocol::{Kind, Person};
use rules::Mark;

use super::state::{Change, Room, Side};
use crate::{
    refusal::Refused,
    secret::{Offer, SecretHash},
    time::Millis,
};

/// Beside the first. One more takes the place of the earliest of these.
const MOST_DEVICES: usize = 4;

impl Room {
    pub fn join(&self, guest: &Side, now: Millis) -> Change {
        match self.seat_of(&guest.seat) {
            Some(_) => Ok(None),
            None if [&self.x]
                .into_iter()
                .chain(&self.o)
                .any(|side| side.turned_away.contains(&guest.seat)) =>
            {
                Err(Refused::TurnedAway)
            }
            None if self.o.is_some() => Err(Refused::SeatTaken),
            None => Ok(Some(Self { o: Some(guest.clone()), ..self.next(now) })),
        }
    }

    /// Lets someone else join, in place of a guest who has not played.
    pub fn free(&self, player: Mark, now: Millis) -> Change {
        match &self.o {
            _ if self.kind != Kind::Link || player != Mark::X => Err(Refused::NotTheMaker),
            None => Ok(None),
            Some(_) if self.has_played(Mark::O) || self.ending().is_some() => Err(Refused::AlreadyPlayed),
            Some(guest) => {
                let x = Side { turned_away: guest.hashes().cloned().collect(), ..self.x.clone() };
                Ok(Some(Self { x, o: None, ..self.next(now) }))
            }
        }
    }

    pub fn rename(&self, player: Mark, name: Option<String>, now: Millis) -> Change {
        if self.kind != Kind::Link {
            return Err(Refused::NoNamesHere);
        }
        Ok(self.with_side(player, now, |side| side.person = Some(Person { name, ..side.person() })))
    }

    /// It takes the place of any earlier key of that side.
    pub fn offer(&self, player: Mark, key: SecretHash, now: Millis) -> Change {
        let is_offered = self.offered_by(&key, now).is_some();
        Ok(self
            .with_side(player, now, |side| side.offer = Some(Offer::new(key, now)))
            .filter(|_| !is_offered))
    }

    /// The side that `key` is good for.
    pub fn offered_by(&self, key: &SecretHash, now: Millis) -> Option<Mark> {
        let admits = |side: &Side| side.offer.as_ref().is_some_and(|offer| offer.admits(key, now));
        Mark::BOTH.into_iter().find(|&mark| self.side(mark).is_some_and(admits))
    }

    pub fn redeem(&self, key: &SecretHash, device: &SecretHash, now: Millis) -> Change {
        if self.seat_of(device).is_some() {
            return Ok(None);
        }
        Ok(self.with_side(self.offered_by(key, now).ok_or(Refused::SpentKey)?, now, |side| {
            side.offer = None;
            side.devices.push(device.clone());
            side.devices.drain(..side.devices.len().saturating_sub(MOST_DEVICES));
        }))
    }

    /// Takes the side back from each device that came after this one, and withdraws any key.
    pub fn revoke(&self, player: Mark, device: &SecretHash, now: Millis) -> Change {
        let later = self.devices_after(device);
        Ok(self.with_side(player, now, |side| {
            side.offer = None;
            if later > 0 {
                side.turned_away = side.devices.split_off(side.devices.len() - later);
            }
        }))
    }

    pub(super) fn devices_after(&self, device: &SecretHash) -> usize {
        let side = self.seat_of(device).and_then(|mark| self.side(mark));
        side.map_or(0, |side| side.hashes().skip_while(|&hash| hash != device).skip(1).count())
    }

    /// `None` if `edit` changes nothing.
    fn with_side(&self, mark: Mark, now: Millis, edit: impl FnOnce(&mut Side)) -> Option<Self> {
        let mut room = self.next(now);
        edit(if mark == Mark::X { &mut room.x } else { room.o.as_mut()? });
        (room.side(mark) != self.side(mark)).then_some(room)
    }
}
