//! Takebacks and draws, which need both players, and reactions.

use protocol::{Aside, Ending, Kind, Proposal, Proposed, REACTION_SECONDS, Reacted, Reaction};
use rules::{Grid, Mark, Square};

use super::state::{Change, Room};
use crate::{
    refusal::Refused,
    time::{Millis, SECOND},
};

impl Room {
    pub fn hear_aside(&self, player: Mark, aside: Aside, now: Millis) -> Change {
        let is_current = |round, moves| (round, moves as usize) == (self.round_number, self.round.len());
        match aside {
            _ if self.guest.is_none() => Err(Refused::NobodyJoined),
            Aside::Propose { round, moves, what } if is_current(round, moves) => {
                self.propose(player, what, now)
            }
            Aside::Propose { .. } => Err(Refused::Stale),
            Aside::Answer { round, moves, agree } if is_current(round, moves) => {
                Ok(self.answer(player, agree, now))
            }
            Aside::Answer { .. } => Ok(None),
            Aside::React { what } => self.react(player, what, now),
        }
    }

    pub(super) fn proposal(&self) -> Option<Proposal> {
        self.sides().find_map(|side| side.proposal)
    }

    pub(super) fn drop_proposal(&mut self) {
        [&mut self.maker].into_iter().chain(&mut self.guest).for_each(|side| side.proposal = None);
    }

    pub(super) fn latest_reaction(&self) -> Option<Reacted> {
        self.sides().filter_map(|side| Some(side.reaction?.0)).max_by_key(|reacted| reacted.version)
    }

    /// After a no, the same player must wait for a move, so that nobody can be pestered.
    fn propose(&self, by: Mark, what: Proposed, now: Millis) -> Change {
        let is_possible = match what {
            Proposed::Takeback => self.round.has_moved(by),
            Proposed::Draw => self.round.position().columns() > Square::PER_SIDE,
        };
        match self.proposal() {
            _ if self.ending().is_some() => Err(Refused::RoundOver),
            Some(made) if (made.by, made.what) == (by, what) => Ok(None),
            Some(made) if made.by == by || !made.declined => Err(Refused::CannotPropose),
            _ if self.kind != Kind::Link || !is_possible => Err(Refused::CannotPropose),
            _ => Ok(self.with_proposal(Proposal { by, what, declined: false }, now)),
        }
    }

    fn answer(&self, player: Mark, agree: bool, now: Millis) -> Option<Self> {
        let proposal = self.proposal().filter(|made| made.by != player && !made.declined)?;
        match proposal.what {
            _ if !agree => self.with_proposal(Proposal { declined: true, ..proposal }, now),
            Proposed::Draw => {
                Some(Self { cut_short: Some(Ending::Agreement), ..self.next(now) }.carried_on())
            }
            Proposed::Takeback => {
                // A new number makes stale whatever any client sent before. The next but one has the same opener.
                let (round, round_number) =
                    (self.round.before_last_move_of(proposal.by)?, self.round_number.saturating_add(2));
                Some(Self { round, round_number, ..self.next(now) }.carried_on())
            }
        }
    }

    fn with_proposal(&self, proposal: Proposal, now: Millis) -> Option<Self> {
        let mut room = self.next(now);
        room.drop_proposal();
        room.side_mut(proposal.by)?.proposal = Some(proposal);
        Some(room)
    }

    /// One that comes too soon is dropped, as the second of a double tap should be.
    fn react(&self, by: Mark, what: Reaction, now: Millis) -> Change {
        let mut room = self.next(now);
        let reacted = Reacted { by, what, version: room.version };
        let side = room.side_mut(by).ok_or(Refused::NoSeat)?;
        let is_too_soon =
            side.reaction.is_some_and(|(_, at)| (now - at).abs() < Millis::from(REACTION_SECONDS) * SECOND);
        side.reaction = Some((reacted, now));
        Ok((!is_too_soon).then_some(room))
    }
}
