//! Who is following a tournament on this server, and when each is told of it.

use std::sync::Arc;

use protocol::{
    Code, Person, Players,
    tournament::{Phase, Role},
};
use tokio::sync::Notify;

use crate::{
    secret::SecretHash,
    time::{Millis, SECOND},
    tournament::Tournament,
};

/// What a visitor is told at once. The standings can wait, so the traffic to one doesn't grow with the tournament.
#[derive(PartialEq)]
struct Concerns {
    role: Role,
    person: Option<Person>,
    round: Option<(Code, Players)>,
    phase: Phase,
    ends: Option<Millis>,
    minutes: u32,
    is_open: bool,
    claim: Option<u32>,
    renamings: u32,
}

struct Follower {
    who: SecretHash,
    bell: Arc<Notify>,
    is_hidden: bool,
    told: Option<(Concerns, Millis)>,
}

#[derive(Default)]
pub struct Audience(Vec<Follower>);

impl Audience {
    pub fn add(&mut self, who: SecretHash, bell: Arc<Notify>) {
        self.0.push(Follower { who, bell, is_hidden: false, told: None });
    }

    pub fn remove(&mut self, bell: &Arc<Notify>) -> Option<SecretHash> {
        let index = self.0.iter().position(|follower| Arc::ptr_eq(&follower.bell, bell))?;
        Some(self.0.swap_remove(index).who)
    }

    /// Gives who has gone out of sight.
    pub fn hide(&mut self, bell: &Arc<Notify>, is_hidden: bool) -> Option<SecretHash> {
        let follower = self.0.iter_mut().find(|follower| Arc::ptr_eq(&follower.bell, bell))?;
        follower.is_hidden = is_hidden;
        is_hidden.then(|| follower.who.clone())
    }

    pub fn in_sight(&self) -> impl Iterator<Item = &SecretHash> {
        self.0.iter().filter(|follower| !follower.is_hidden).map(|follower| &follower.who)
    }

    pub fn everyone(&self) -> impl Iterator<Item = &SecretHash> {
        self.0.iter().map(|follower| &follower.who)
    }

    pub fn ring_all(&self) {
        self.0.iter().for_each(|follower| follower.bell.notify_one());
    }

    pub fn ring(&mut self, tournament: &Tournament, now: Millis) {
        let state = &tournament.state;
        for follower in &mut self.0 {
            let (id, role) = (tournament.id_of(&follower.who), tournament.role_of(&follower.who, None, now));
            let concerns = Concerns {
                role,
                person: id.map(|id| state.entrants[id].person.clone()),
                round: id.and_then(|id| tournament.round_of(id)),
                phase: state.phase,
                ends: tournament.ends,
                minutes: state.settings.minutes,
                is_open: state.is_open,
                claim: tournament.claim_number().filter(|_| role == Role::Host),
                renamings: state.renamings,
            };
            let quiet = match role {
                Role::Host => SECOND * 3 / 4,
                Role::Playing => 20 * SECOND,
                _ => 3 * SECOND,
            };
            if follower.told.as_ref().is_none_or(|(told, when)| *told != concerns || now - when >= quiet) {
                follower.told = Some((concerns, now));
                follower.bell.notify_one();
            }
        }
    }
}
