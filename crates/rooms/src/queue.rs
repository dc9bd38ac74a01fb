//! Who plays whom, of those who are waiting for a stranger.

use std::collections::HashMap;

use protocol::Person;

use crate::{secret::SecretHash, time::Millis};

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
}

/// For each game, the two who have waited longest, and so on. The one who came first is first in a pair.
pub fn pairs(mut seekers: Vec<Seeker>) -> Vec<[Seeker; 2]> {
    seekers.sort_by_key(|seeker| seeker.since);
    let (mut pairs, mut unpaired) = (Vec::new(), HashMap::<_, Vec<Seeker>>::new());
    for seeker in seekers {
        let earlier = unpaired.entry(seeker.game.clone()).or_default();
        match earlier.iter().position(|other| other.browser != seeker.browser) {
            Some(index) => pairs.push([earlier.remove(index), seeker]),
            None => earlier.push(seeker),
        }
    }
    pairs
}
