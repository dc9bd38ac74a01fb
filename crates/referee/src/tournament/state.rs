//! What a tournament holds.

use protocol::{
    Person, TournamentCode,
    tournament::{LIFETIME_DAYS, Phase, Role},
};
use rules::Mark;
use serde::{Deserialize, Serialize};

use crate::{
    secret::{Offer, SecretHash},
    time::{DAY, MINUTE, Millis},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub code: TournamentCode,
    /// One more with each stored change.
    pub version: u32,
    /// While it is running. It is apart from the rest, as a time with no server puts it off.
    pub ends: Option<Millis>,
    pub state: State,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// Like `big-15-5`.
    pub game: String,
    pub minutes: u32,
    /// The seconds for each move.
    pub clock: u32,
    pub typed_names: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub settings: Settings,
    pub phase: Phase,
    /// When it came into that phase.
    pub since: Millis,
    /// Unless it is running. Below 0 if it was paused after time was up.
    pub time_left: Millis,
    pub is_open: bool,
    pub is_deleted: bool,
    pub hosts: Vec<SecretHash>,
    pub offer: Option<Offer>,
    /// A device that has used the key, and waits for a host to allow it.
    pub claim: Option<SecretHash>,
    /// Devices that have asked to take over a player, the latest last.
    #[serde(default)]
    pub knocks: Vec<SecretHash>,
    /// Whether it is the host's order that has turned typed names off.
    #[serde(default)]
    pub is_all_renamed: bool,
    /// How often the host has taken names away, which everyone must hear of at once.
    #[serde(default)]
    pub renamings: u32,
    /// When an `extend` last came with no `minutes`.
    #[serde(default)]
    pub extended: Option<Millis>,
    /// The minutes that were added after the start, which a second run does without.
    #[serde(default)]
    pub overtime: u32,
    /// How many have begun.
    pub rounds: u32,
    /// A player's id is their place here, so one who is removed stays.
    pub entrants: Vec<Entrant>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub seat: SecretHash,
    pub person: Person,
    /// Whether the host has replaced their name.
    pub is_renamed: bool,
    /// The name that they typed, while it is not shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name_aside: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub wants_a_break: bool,
    /// How many rounds in a row they have resigned at once.
    #[serde(default)]
    pub given_up: u32,
    /// `Free`, `Playing`, `Resting` or `Removed`.
    pub role: Role,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// How many more rounds they have opened than not.
    pub openings: i32,
    /// The latest first.
    pub opponents: Vec<usize>,
    pub round: Option<LatestRound>,
    /// From when they may be paired.
    pub free_at: Millis,
    /// A server that has their socket keeps putting this off.
    pub here_until: Millis,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LatestRound {
    pub room: String,
    pub mark: Mark,
    pub is_counted: bool,
}

impl Entrant {
    pub fn points(&self) -> u32 {
        2 * self.wins + self.draws
    }

    pub fn is_here(&self, now: Millis) -> bool {
        self.here_until > now
    }

    pub fn played(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The same person, who has yet to play. One who was removed stays so.
    pub(super) fn afresh(&self, now: Millis) -> Self {
        Self {
            seat: self.seat.clone(),
            person: self.person.clone(),
            is_renamed: self.is_renamed,
            name_aside: self.name_aside.clone(),
            role: if self.role == Role::Removed { Role::Removed } else { Role::Free },
            free_at: now,
            ..Self::default()
        }
    }

    /// One whose result has yet to be counted.
    pub fn open_round(&self) -> Option<&LatestRound> {
        self.round.as_ref().filter(|round| !round.is_counted)
    }
}

impl Tournament {
    pub fn new(code: TournamentCode, settings: Settings, host: SecretHash, now: Millis) -> Self {
        let state = State {
            time_left: Millis::from(settings.minutes) * MINUTE,
            settings,
            phase: Phase::Waiting,
            since: now,
            is_open: true,
            is_deleted: false,
            hosts: vec![host],
            offer: None,
            claim: None,
            knocks: Vec::new(),
            is_all_renamed: false,
            renamings: 0,
            extended: None,
            overtime: 0,
            rounds: 0,
            entrants: Vec::new(),
        };
        Self { code, version: 1, ends: None, state }
    }

    pub fn expires(&self) -> Millis {
        self.ends.unwrap_or(self.state.since) + Millis::from(LIFETIME_DAYS) * DAY
    }

    /// Below 0 once time is up.
    pub fn time_left(&self, now: Millis) -> Millis {
        self.ends.map_or(self.state.time_left, |ends| ends - now)
    }

    pub fn id_of(&self, hash: &SecretHash) -> Option<usize> {
        self.state.entrants.iter().position(|entrant| entrant.seat == *hash)
    }

    /// Those who have not been removed, with their ids.
    pub fn players(&self) -> impl Iterator<Item = (usize, &Entrant)> {
        self.state.entrants.iter().enumerate().filter(|(_, entrant)| entrant.role != Role::Removed)
    }

    pub(super) fn turn_to(&mut self, phase: Phase, time_left: Millis, now: Millis) {
        let since = if phase == self.state.phase { self.state.since } else { now };
        (self.state.phase, self.state.since, self.state.time_left) = (phase, since, time_left);
        self.ends = (phase == Phase::Running).then_some(now + time_left);
    }
}
