//! Joining a tournament, and the names in it.

use protocol::{
    Person,
    tournament::{MOST_PLAYERS, Phase, Role},
};

use super::state::{Entrant, Tournament};
use crate::{
    person::likeness,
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
            None if self.players().count() >= MOST_PLAYERS || state.entrants.len() >= MOST_ENTRANTS => {
                return Err(Refused::TournamentFull);
            }
            None => {}
        }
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
        self.state.entrants.push(Entrant {
            seat: seat.clone(),
            person,
            role: Role::Free,
            free_at: now,
            ..Entrant::default()
        });
        Ok(())
    }

    pub(super) fn rename(&mut self, id: usize, name: Option<String>) -> Result<(), Refused> {
        let entrant = &self.state.entrants[id];
        if entrant.person.name == name {
            return Ok(());
        } else if !self.state.settings.typed_names {
            return Err(Refused::NoNamesHere);
        } else if entrant.round.is_some() || entrant.is_renamed {
            return Err(Refused::NameFixed);
        }
        self.check_is_free(name.as_deref(), Some(id))?;
        self.state.entrants[id].person.name = name;
        Ok(())
    }

    /// Notes who has a socket on this server, and who has just lost their last.
    pub fn see(&mut self, is_here: impl Fn(&SecretHash) -> bool, has_left: &[SecretHash], now: Millis) {
        for entrant in self.state.entrants.iter_mut().filter(|_| self.ends.is_some()) {
            if is_here(&entrant.seat) {
                if entrant.here_until < now + PRESENCE / 2 {
                    entrant.here_until = now + PRESENCE;
                }
            } else if has_left.contains(&entrant.seat) {
                entrant.here_until = 0;
            }
        }
    }

    fn check_is_free(&self, name: Option<&str>, own: Option<usize>) -> Result<(), Refused> {
        let Some(wanted) = name.map(likeness) else { return Ok(()) };
        let shown = |person: &Person| person.name.as_deref().map_or_else(|| in_english(person), likeness);
        let is_taken = self.players().any(|(id, other)| Some(id) != own && shown(&other.person) == wanted);
        if is_taken { Err(Refused::NameTaken) } else { Ok(()) }
    }
}

/// The likeness of a generated name.
fn in_english(Person { face, number, .. }: &Person) -> String {
    format!("{face} {number}")
}
