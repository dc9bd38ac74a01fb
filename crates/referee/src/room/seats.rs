//! Who plays in a room, under which name, and from which devices.

use protocol::{Code, Kind, Person};
use rules::{Mark, Round};

use super::state::{Change, Room, Side, opener};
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
            None if self.sides().any(|side| side.turned_away.contains(&guest.seat)) => {
                Err(Refused::TurnedAway)
            }
            None if self.guest.is_some() => Err(Refused::SeatTaken),
            None => {
                let room = Self { guest: Some(guest.clone()), ..self.next(now) };
                Ok(Some(if room.ending().is_none() { room.carried_on() } else { room }))
            }
        }
    }

    /// A new room for the same game, round and tally, in which `player` waits for a guest.
    pub fn carried_over(
        &self,
        player: Mark,
        code: Code,
        seat: SecretHash,
        now: Millis,
    ) -> Result<Self, Refused> {
        let own = self.side(player).filter(|_| self.kind == Kind::Link).ok_or(Refused::NotALink)?;
        // A round that is over stays behind, where it has been counted.
        let round_number = self.round_number.saturating_add(self.ending().is_some().into());
        let round = if self.ending().is_some() {
            Round::of(self.round.position(), opener(round_number))
        } else {
            self.round
        };
        let new = Self::new(code, round.position(), Side::new(seat, own.person()), self.clock, now);
        Ok(Self { makers_mark: player, round_number, round, tally: self.tally, ..new })
    }

    pub fn left_by(&self, player: Mark, now: Millis) -> Option<Self> {
        self.with_side(player, now, |side| side.has_moved_on = true)
    }

    /// Lets someone else join, in place of a guest who has not played.
    pub fn free(&self, player: Mark, now: Millis) -> Change {
        match &self.guest {
            _ if self.kind != Kind::Link || player != self.makers_mark => Err(Refused::NotTheMaker),
            None => Ok(None),
            Some(_) if self.has_played(!player) || self.ending().is_some() => Err(Refused::AlreadyPlayed),
            Some(guest) => {
                let maker = Side { turned_away: guest.hashes().cloned().collect(), ..self.maker.clone() };
                Ok(Some(Self { maker, guest: None, ..self.next(now) }))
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
        let is_offered =
            self.side(player).and_then(|side| side.offer.as_ref()).is_some_and(|offer| offer.is_of(&key));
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
            side.offer.iter_mut().for_each(Offer::spend);
            side.devices.push(device.clone());
            side.devices.drain(..side.devices.len().saturating_sub(MOST_DEVICES));
        }))
    }

    /// Takes the side back from each device that came after this one, and withdraws any key.
    pub fn revoke(&self, player: Mark, device: &SecretHash, now: Millis) -> Change {
        let later = self.devices_after(device);
        Ok(self.with_side(player, now, |side| {
            side.offer.iter_mut().for_each(Offer::spend);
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
    pub(super) fn with_side(&self, mark: Mark, now: Millis, edit: impl FnOnce(&mut Side)) -> Option<Self> {
        let mut room = self.next(now);
        edit(room.side_mut(mark)?);
        (room.side(mark) != self.side(mark)).then_some(room)
    }
}
