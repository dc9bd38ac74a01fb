//! Who leads a tournament, and what each visitor is told of it.

use std::cmp::Reverse;

use protocol::{
    Code, Players,
    tournament::{Role, Standing, View},
};
use rules::Mark;

use super::state::{Entrant, Tournament};
use crate::{secret::SecretHash, time::Millis};

/// How many lines anyone but a host is sent, however many play.
const TOP: usize = 10;

impl Tournament {
    /// Equal points share a rank.
    pub fn standings(&self) -> Vec<Standing> {
        let mut players: Vec<_> = self.players().collect();
        players.sort_by_key(|(_, entrant)| Reverse(entrant.points()));
        let standing = |&(id, entrant): &(usize, &Entrant)| Standing {
            id,
            rank: players.partition_point(|(_, other)| other.points() > entrant.points()) + 1,
            person: entrant.person.clone(),
            points: entrant.points(),
            played: entrant.wins + entrant.draws + entrant.losses,
            wins: entrant.wins,
            draws: entrant.draws,
        };
        players.iter().map(standing).collect()
    }

    pub fn role_of(&self, who: &SecretHash, key: Option<&SecretHash>, now: Millis) -> Role {
        match (self.id_of(who), &self.state.offer, key) {
            (Some(id), ..) => self.state.entrants[id].role,
            _ if self.state.hosts.contains(who) => Role::Host,
            _ if self.state.claim.as_ref() == Some(who) => Role::Claiming,
            (_, Some(offer), Some(key)) if offer.admits(key, now) => Role::Invited,
            _ => Role::Visitor,
        }
    }

    /// A player's latest round, with the names that its room does not hold.
    pub fn round_of(&self, id: usize) -> Option<(Code, Players)> {
        let entrant = &self.state.entrants[id];
        let (round, opponent) = (entrant.round.as_ref()?, &self.state.entrants[*entrant.opponents.first()?]);
        let [own, other] = [entrant, opponent].map(|entrant| Some(entrant.person.clone()));
        Some((
            Code::parse(&round.room)?,
            if round.mark == Mark::X { Players { x: own, o: other } } else { Players { x: other, o: own } },
        ))
    }

    /// Without any boards. The `standings` are its own, worked out once for all visitors.
    pub fn view(
        &self,
        standings: &[Standing],
        who: &SecretHash,
        key: Option<&SecretHash>,
        now: Millis,
    ) -> View {
        let (role, id, settings) = (self.role_of(who, key, now), self.id_of(who), &self.state.settings);
        let shown = match role {
            Role::Host => standings.len(),
            Role::Removed => 0,
            _ => TOP,
        };
        View {
            code: self.code.to_string(),
            game: settings.game.clone(),
            minutes: settings.minutes,
            clock: settings.clock,
            typed_names: settings.typed_names,
            open: self.state.is_open,
            phase: self.state.phase,
            ms_left: self.time_left(now).max(0) as u32,
            players: standings.len(),
            standings: standings.iter().take(shown).cloned().collect(),
            role,
            you: standings.iter().find(|standing| Some(standing.id) == id).cloned(),
            claim: self.claim_number().filter(|_| matches!(role, Role::Host | Role::Claiming)),
            boards: Vec::new(),
        }
    }

    /// Whoever claims could choose it, but cannot know which one another device shows.
    pub fn claim_number(&self) -> Option<u32> {
        self.state.claim.as_ref().map(|claim| 1000 + claim.number() % 9000)
    }
}
