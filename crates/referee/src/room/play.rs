//! A room's rounds: moves, endings, the clock, and playing again.

use protocol::{Ending, Kind, Wish};
use rules::{Grid, Mark, Outcome, Round, Rules};

use super::state::{Change, Room, opener};
use crate::{
    refusal::Refused,
    time::{Millis, SECOND},
};

/// After a deadline, for a move that is still on its way. No clock shows it.
pub const GRACE: Millis = 2 * SECOND;

impl Room {
    pub fn grant(&self, player: Mark, wish: &Wish, now: Millis) -> Change {
        let (Wish::Move { round, .. } | Wish::Resign { round } | Wish::Again { round }) = *wish;
        let mut changed = match wish {
            Wish::Again { .. } if round.checked_add(1) == Some(self.round_number) => Ok(None),
            _ if round != self.round_number => Err(Refused::Stale),
            Wish::Move { number, name, .. } => self.play(player, *number as usize, name, now),
            Wish::Resign { .. } => self.resign(player, now),
            Wish::Again { .. } => self.again(player, now),
        }?;
        if let Some(side) = changed.as_mut().and_then(|room| room.side_mut(player)) {
            side.has_moved_on = false;
        }
        Ok(changed)
    }

    /// `None` unless its time is up.
    pub fn timed_out(&self, now: Millis) -> Option<Self> {
        self.deadline.filter(|&deadline| deadline + GRACE <= now)?;
        let late = self.round.position().turn();
        let (cut_short, resigned) = match self.kind {
            Kind::Strangers if !self.round.has_moved(late) => (Some(Ending::CalledOff), None),
            _ => (Some(Ending::Time), Some(late)),
        };
        Some(Self { cut_short, resigned, ..self.next(now) }.carried_on())
    }

    /// In any round.
    pub(super) fn has_played(&self, player: Mark) -> bool {
        self.round_number > 1 || self.round.has_moved(player)
    }

    fn play(&self, player: Mark, number: usize, name: &str, now: Millis) -> Change {
        let place = self.round.position().place_named(&name.to_ascii_lowercase()).ok_or(Refused::Illegal)?;
        let earlier = number.checked_sub(1).ok_or(Refused::Stale)?;
        if self.round.moves().nth(earlier) == Some(place) && self.round.movers().nth(earlier) == Some(player)
        {
            Ok(None)
        } else if matches!(self.cut_short, Some(Ending::Time | Ending::CalledOff))
            && player == self.round.position().turn()
        {
            Err(Refused::TooLate)
        } else if self.ending().is_some() {
            Err(Refused::RoundOver)
        } else if player != self.round.position().turn() {
            Err(Refused::NotYourTurn)
        } else if earlier != self.round.len() {
            Err(Refused::Stale)
        } else {
            let round = self.round.play(place).map_err(|_| Refused::Illegal)?;
            Ok(Some(Self { round, ..self.next(now) }.carried_on()))
        }
    }

    pub fn resign(&self, player: Mark, now: Millis) -> Change {
        match self.ending() {
            Some(_) if self.resigned == Some(player) => Ok(None),
            Some(_) => Err(Refused::RoundOver),
            None if self.guest.is_none() => Err(Refused::NobodyJoined),
            None => Ok(Some(Self { resigned: Some(player), ..self.next(now) }.carried_on())),
        }
    }

    fn again(&self, player: Mark, now: Millis) -> Change {
        match self.wants_again {
            _ if self.kind == Kind::Tournament => Err(Refused::NoRematchHere),
            _ if self.ending().is_none() => Err(Refused::RoundGoesOn),
            None => Ok(Some(Self { wants_again: Some(player), ..self.next(now) })),
            Some(asker) if asker == player => Ok(None),
            Some(_) => {
                let round_number = self.round_number.saturating_add(1);
                let round = Round::of(self.round.position(), opener(round_number));
                let (resigned, cut_short, wants_again) = (None, None, None);
                Ok(Some(
                    Self { round_number, round, resigned, cut_short, wants_again, ..self.next(now) }
                        .carried_on(),
                ))
            }
        }
    }

    /// After a change to the round: times the next move, or counts the result.
    pub(super) fn carried_on(mut self) -> Self {
        self.drop_proposal();
        let is_timed = self.ending().is_none()
            && self.guest.is_some()
            && (self.kind != Kind::Link || self.round.has_moved(self.round.position().turn()));
        let time = self.clock.filter(|_| is_timed).map(|seconds| Millis::from(seconds) * SECOND);
        self.stopped = self.stopped.and(time);
        self.deadline = time.filter(|_| self.stopped.is_none()).map(|time| self.changed + time);
        let count = match self.outcome() {
            None => return self,
            Some(Outcome::Win(Mark::X)) => &mut self.tally.x,
            Some(Outcome::Win(Mark::O)) => &mut self.tally.o,
            Some(Outcome::Draw) => &mut self.tally.draws,
        };
        *count = count.saturating_add(1);
        self
    }
}
