//! What a tournament does to the room of one of its rounds.

use protocol::{Ending, Kind, TournamentCode};
use rules::Mark;

use super::state::{Room, Side};
use crate::{secret::SecretHash, time::Millis};

impl Room {
    /// The `count` of the tournament's earlier rounds gives it a number of its own, so that a late message about a
    /// player's last round never lands in their next. It is odd, so X opens.
    pub fn in_tournament(self, tournament: TournamentCode, o: Side, count: u32) -> Self {
        Self {
            kind: Kind::Tournament,
            tournament: Some(tournament),
            guest: Some(o),
            round_number: 2 * count + 1,
            ..self
        }
        .carried_on()
    }

    /// For a player whom the host has moved to another device. `None` if that has the seat already.
    pub fn with_seat(&self, mark: Mark, seat: &SecretHash, now: Millis) -> Option<Self> {
        self.with_side(mark, now, |side| side.seat = seat.clone())
    }

    /// `None` if its clock is not running.
    pub fn with_clock_stopped(&self, now: Millis) -> Option<Self> {
        Some(Self { stopped: Some((self.deadline? - now).max(1)), deadline: None, ..self.next(now) })
    }

    /// `None` unless it was stopped.
    pub fn with_clock_running(&self, now: Millis) -> Option<Self> {
        Some(Self { deadline: Some(now + self.stopped?), stopped: None, ..self.next(now) })
    }

    /// `None` if it is over already.
    pub fn drawn_at_the_close(&self, now: Millis) -> Option<Self> {
        self.ending()
            .is_none()
            .then(|| Self { cut_short: Some(Ending::TournamentOver), ..self.next(now) }.carried_on())
    }
}
