//! Who plays whom, of those who are waiting for a stranger.

use std::collections::{HashMap, HashSet};

use protocol::{Code, Crowd, Person};

use crate::{
    secret::SecretHash,
    time::{Millis, SECOND},
};

/// How long two who have just met wait for someone else.
const PATIENCE: Millis = 4 * SECOND;
/// How long someone must have waited to be given a seeker who has just been left. A bot that seeks and leaves in a
/// loop is always newer than those that it has left, so they meet each other.
const PROBATION: Millis = 5 * SECOND;

#[derive(Clone, Debug, PartialEq)]
pub struct Seeker {
    pub seat: SecretHash,
    /// The same for each tab of one browser.
    pub browser: SecretHash,
    /// Like `big-15-5`.
    pub game: String,
    /// With the generated name only.
    pub person: Person,
    pub since: Millis,
    /// The room that they have just left.
    pub after: Option<Code>,
    /// Whether their last opponent left before moving.
    pub was_left: bool,
}

/// For each game, the two who have waited longest, and so on. The one who came first is first in a pair.
pub fn pairs(mut seekers: Vec<Seeker>, now: Millis) -> Vec<[Seeker; 2]> {
    seekers.sort_by_key(|seeker| seeker.since);
    let (mut pairs, mut unpaired) = (Vec::new(), HashMap::<_, Vec<Seeker>>::new());
    let trusts =
        |one: &Seeker, other: &Seeker| !one.was_left || other.was_left || now - other.since >= PROBATION;
    for seeker in seekers {
        let earlier = unpaired.entry(seeker.game.clone()).or_default();
        let has_just_met = |other: &Seeker| {
            other.after.is_some() && other.after == seeker.after && now - seeker.since < PATIENCE
        };
        match earlier.iter().position(|other| {
            other.browser != seeker.browser
                && !has_just_met(other)
                && trusts(other, &seeker)
                && trusts(&seeker, other)
        }) {
            Some(index) => pairs.push([earlier.remove(index), seeker]),
            None => earlier.push(seeker),
        }
    }
    pairs
}

/// Who plays and seeks a stranger, in all games.
#[derive(Clone, Debug, Default)]
pub struct Census {
    playing: u32,
    waiting: u32,
    /// For each game, whoever has waited longest.
    firsts: Vec<Seeker>,
}

impl Census {
    pub fn new(playing: u32, mut seekers: Vec<Seeker>) -> Self {
        let (waiting, mut games) = (seekers.len() as u32, HashSet::new());
        seekers.sort_by_key(|seeker| seeker.since);
        seekers.retain(|seeker| games.insert(seeker.game.clone()));
        Self { playing, waiting, firsts: seekers }
    }

    pub fn as_seen_by(&self, own: &Seeker) -> Crowd {
        let other = self.firsts.iter().find(|other| other.game != own.game && other.browser != own.browser);
        Crowd {
            playing: self.playing,
            waiting: self.waiting,
            elsewhere: other.map(|other| other.game.clone()),
        }
    }
}
