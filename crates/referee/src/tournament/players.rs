//! Joining a tournament, taking a break from it, and being sent out of it.

use protocol::{
    Person,
    tournament::{MOST_PLAYERS, Phase, Role},
};

use super::{
    names::in_english,
    state::{Entrant, Tournament},
};
use crate::{
    refusal::Refused,
    secret::SecretHash,
    time::{Millis, SECOND},
};

/// With those who were removed. There are 880 generated names, so each can have their own.
const MOST_ENTRANTS: usize = 800;
/// How long a server's word that a player is here holds. It says so again when half of that has gone.
const PRESENCE: Millis = 6 * SECOND;

impl Tournament {
    pub(super) fn join(&mut self, seat: &SecretHash, person: &Person, now: Millis) -> Result<(), Refused> {
        let state = &self.state;
        match self.id_of(seat).map(|id| state.entrants[id].role) {
            Some(Role::Removed) => return Err(Refused::Removed),
            Some(_) => return Ok(()),
            None if state.hosts.contains(seat) || state.claim.as_ref() == Some(seat) => {
                return Err(Refused::HostOrPlayer);
            }
            None if state.phase == Phase::Over => return Err(Refused::TournamentOver),
            None if !state.is_open => return Err(Refused::DoorsClosed),

            None => {}
        }
        let place = self.place_for_one_more(now).ok_or(Refused::TournamentFull)?;
        let name = person.name.clone().filter(|_| state.settings.typed_names);
        self.check_is_free(name.as_deref(), None)?;
        let is_taken = |own: &Person| {
            let has_it =
                |other: &Entrant| (&other.person.face, other.person.number) == (&own.face, own.number);
            state.entrants.iter().any(has_it) || self.check_is_free(Some(&in_english(own)), None).is_err()
        };
        let others = (0..).map(|step| Person::generated(seat.number() / 2 + step));
        let generated = [person.clone()].into_iter().chain(others.take(900)).find(|own| !is_taken(own));
        let person = Person { name, ..generated.unwrap_or_else(|| person.clone()) };
        let entrant = Entrant {
            seat: seat.clone(),
            person,
            role: Role::Free,
            free_at: now,
            here_until: now + PRESENCE,
            ..Entrant::default()
        };
        match self.state.entrants.get_mut(place) {
            Some(absent) => *absent = entrant,
            None => self.state.entrants.push(entrant),
        }
        Ok(())
    }

    /// A new id, or else that of the last to come of those who have gone without playing. So a bot that joins in a loop
    /// takes its own place again and again, and not that of a pupil who came early and whose phone is asleep.
    fn place_for_one_more(&self, now: Millis) -> Option<usize> {
        let (entrants, has_room) = (&self.state.entrants, self.players().count() < MOST_PLAYERS);
        let gives_way = |entrant: &Entrant| {
            entrant.round.is_none()
                && if entrant.role == Role::Removed { has_room } else { !entrant.is_here(now) }
        };
        if has_room && entrants.len() < MOST_ENTRANTS {
            Some(entrants.len())
        } else {
            entrants.iter().rposition(gives_way)
        }
    }

    /// A round that is under way is played out first.
    pub(super) fn set_break(&mut self, id: usize, is_wanted: bool, now: Millis) {
        let entrant = &mut self.state.entrants[id];
        entrant.wants_a_break = is_wanted;
        match entrant.role {
            Role::Free if is_wanted => entrant.role = Role::Resting,
            Role::Resting if !is_wanted => (entrant.role, entrant.free_at) = (Role::Free, now),
            _ => {}
        }
    }

    pub(super) fn remove(&mut self, id: usize) {
        self.state.entrants[id].role = Role::Removed;
        self.set_name_aside(id);
    }

    /// With their points and their name.
    pub(super) fn readmit(&mut self, id: usize, now: Millis) -> Result<(), Refused> {
        if self.state.entrants[id].role != Role::Removed {
            return Ok(());
        } else if self.players().count() >= MOST_PLAYERS {
            return Err(Refused::TournamentFull);
        }
        let entrant = &mut self.state.entrants[id];
        entrant.role = if entrant.open_round().is_some() { Role::Playing } else { Role::Free };
        (entrant.free_at, entrant.wants_a_break) = (now, false);
        self.put_name_back(id);
        Ok(())
    }

    /// Notes who has a socket on this server, and who has just lost their last.
    pub fn see(&mut self, is_here: impl Fn(&SecretHash) -> bool, has_left: &[SecretHash], now: Millis) {
        for entrant in self.state.entrants.iter_mut().filter(|_| self.state.phase != Phase::Over) {
            // These may have been set before the system's clock went back.
            entrant.free_at = entrant.free_at.min(now + PRESENCE);
            entrant.here_until = entrant.here_until.min(now + PRESENCE);
            if is_here(&entrant.seat) {
                if entrant.here_until < now + PRESENCE / 2 {
                    entrant.here_until = now + PRESENCE;
                }
            } else if has_left.contains(&entrant.seat) {
                entrant.here_until = 0;
            }
        }
    }
}
