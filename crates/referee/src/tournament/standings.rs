//! Who leads a tournament, and what each visitor is told of it.

use std::cmp::Reverse;

use protocol::{
    Code, Person, Players,
    tournament::{Phase, Role, Standing, View},
};
use rules::Mark;

use super::{
    moving::number_of,
    state::{Entrant, Tournament},
};
use crate::{secret::SecretHash, time::Millis};

/// How many lines anyone but a host is sent, however many play.
const TOP: usize = 10;

impl Entrant {
    fn standing(&self, id: usize, rank: usize) -> Standing {
        let (person, points, played) = (self.person.clone(), self.points(), self.played());
        Standing { id, rank, person, points, played, wins: self.wins, draws: self.draws }
    }
}

impl Tournament {
    /// By points, then by wins, then by the opponents' points. Equals share a rank, and no rank is skipped.
    /// Whoever has not played comes last.
    pub fn standings(&self) -> Vec<Standing> {
        let merit = |entrant: &Entrant| {
            let met = entrant.opponents.iter().skip(entrant.open_round().is_some().into());
            let theirs: u32 = met.map(|&id| self.state.entrants[id].points()).sum();
            (entrant.played() > 0, entrant.points(), entrant.wins, theirs)
        };
        let mut players: Vec<_> = self.players().map(|(id, entrant)| (merit(entrant), id, entrant)).collect();
        players.sort_by_key(|&(merit, ..)| Reverse(merit));
        let ranks = players.chunk_by(|one, other| one.0 == other.0).zip(1..);
        ranks
            .flat_map(|(equals, rank)| equals.iter().map(move |&(_, id, entrant)| entrant.standing(id, rank)))
            .collect()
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
        let for_a_host = || self.state.entrants.iter().enumerate().take_while(|_| role == Role::Host);
        let as_removed = |(id, entrant): (usize, &Entrant)| {
            let name = entrant.name_aside.clone().filter(|_| settings.typed_names && !entrant.is_renamed);
            Standing { person: Person { name, ..entrant.person.clone() }, ..entrant.standing(id, 0) }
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
            watched: None,
            on_break: id.is_some_and(|id| self.state.entrants[id].wants_a_break),
            knock: (role == Role::Visitor && self.state.knocks.contains(who)).then(|| number_of(who)),
            removed: for_a_host()
                .filter(|(_, entrant)| entrant.role == Role::Removed)
                .map(as_removed)
                .collect(),
            renamed: for_a_host()
                .filter(|(_, entrant)| entrant.is_renamed && entrant.name_aside.is_some())
                .map(|(id, _)| id)
                .collect(),
            away: for_a_host()
                .filter(|(_, entrant)| {
                    entrant.role != Role::Removed && self.state.phase != Phase::Over && !entrant.is_here(now)
                })
                .map(|(id, _)| id)
                .collect(),
            all_renamed: role == Role::Host && self.state.is_all_renamed,
        }
    }

    pub fn claim_number(&self) -> Option<u32> {
        self.state.claim.as_ref().map(number_of)
    }
}
