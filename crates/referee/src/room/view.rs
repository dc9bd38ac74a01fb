//! What a visitor is told of a room.

use protocol::{Players, View};
use rules::{Grid, Mark, Outcome, Rules};

use super::state::{Room, Side};
use crate::{
    secret::SecretHash,
    time::{Millis, SECOND},
};

impl Room {
    /// What anyone may see who has its code.
    pub fn outline(&self, now: Millis) -> View {
        let turn = self.round.position().turn();
        let moved_on =
            Mark::BOTH.into_iter().find(|&mark| self.side(mark).is_some_and(|side| side.has_moved_on));
        let [x, o] = Mark::BOTH.map(|mark| self.side(mark).map(Side::person));
        View {
            room: self.code.to_string(),
            version: self.version,
            game: self.round.position().setup(),
            round: self.round_number,
            first: self.round.opener(),
            moves: self.round.move_names(),
            resigned: self.resigned,
            again: self.wants_again,
            score: self.tally,
            joined: self.guest.is_some(),
            kind: self.kind,
            players: Players { x, o },
            ending: self.ending(),
            moved_on,
            awaits: match self.ending() {
                _ if moved_on.is_some() => None,
                None => self.guest.as_ref().map(|_| turn),
                Some(_) => self.wants_again.map(|asker| !asker),
            },
            clock: self.clock,
            ms_left: self
                .deadline
                .map(|deadline| deadline - now)
                .or(self.stopped)
                .map(|left| left.max(0) as u32),
            paused: self.stopped.is_some(),
            changed: (self.changed / SECOND) as u32,
            maker: self.makers_mark,
            tags: self.sides().flat_map(Side::hashes).map(SecretHash::tag).collect(),
            proposal: self.proposal(),
            reaction: self.latest_reaction(),
            turn,
            black: self.round.position().black(),
            result: self.outcome().map(|outcome| match outcome {
                Outcome::Win(winner) => winner.id(),
                Outcome::Draw => "draw",
            }),
            ..View::default()
        }
    }

    /// For someone inside, who came with that secret and that key.
    pub fn view(&self, hash: Option<&SecretHash>, key: Option<&SecretHash>, now: Millis) -> View {
        let position = self.round.position();
        let legal = self
            .ending()
            .is_none()
            .then(|| position.legal_moves().map(|place| position.move_name(place)).collect());
        let you = hash.and_then(|hash| self.seat_of(hash));
        View {
            you,
            tag: you.and(hash).map(SecretHash::tag),
            devices: hash.map_or(0, |hash| self.devices_after(hash) as u32),
            offered: key.and_then(|key| self.offered_by(key, now)),
            legal: legal.unwrap_or_default(),
            ..self.outline(now)
        }
    }
}
