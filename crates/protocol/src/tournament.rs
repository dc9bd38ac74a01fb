//! What a tournament adds to the messages of a room.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{Person, ids::with_ids};

pub const MINUTES: RangeInclusive<u32> = 1..=60;
pub const USUAL_MINUTES: u32 = 15;
/// What the host can add at a time.
pub const EXTRA_MINUTES: u32 = 5;
/// For the rounds that are under way when time is up.
pub const CLOSING_MINUTES: u32 = 2;
pub const MOST_PLAYERS: usize = 500;
/// How many of the leaders' rounds a host is sent.
pub const LIVE_BOARDS: usize = 4;
/// After its end, or after its making if it never starts.
pub const LIFETIME_DAYS: u32 = 7;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Request {
    Host {
        protocol: u32,
        game: String,
        secret: String,
        minutes: Option<u32>,
        clock: Option<u32>,
        typed_names: Option<bool>,
    },
    Attend {
        protocol: u32,
        code: String,
        secret: String,
        key: Option<String>,
    },
    /// Not to be paired again until `Ready`, which also ends the rest after a loss on time.
    Rest,
    Ready,
    /// Whether this socket's page is out of sight, and so no reason to pair its player.
    Hidden {
        hidden: bool,
    },
    /// Asks for a number, by which the host can move a player to this device.
    Knock,
    /// For a host: to be sent that player's latest round too, or nobody's.
    Watch {
        player: Option<usize>,
    },
    Order {
        order: Order,
        player: Option<usize>,
        minutes: Option<u32>,
        device: Option<u32>,
    },
}

with_ids! {
    /// What only a host may ask for.
    Order {
        Start = "start",
        Pause = "pause",
        Resume = "resume",
        /// To so many `minutes` in all, so that asking twice adds them once.
        Extend = "extend",
        /// The rounds that are under way may finish. With `Stop` they are drawn at once.
        End = "end",
        Stop = "stop",
        Close = "close",
        Open = "open",
        Remove = "remove",
        Readmit = "readmit",
        /// A `player`, to the `device` that has knocked.
        Move = "move",
        /// Gives one `player` their generated name, or without one everybody.
        Rename = "rename",
        /// Takes that back.
        Restore = "restore",
        /// Once it is over: the same players wait for a new start, with no points.
        Again = "again",
        Delete = "delete",
        /// These two answer a device that asks to host too.
        Allow = "allow",
        Deny = "deny",
    }
}

with_ids! {
    #[derive(Default)]
    Phase {
        #[default]
        Waiting = "waiting",
        Running = "running",
        Paused = "paused",
        Over = "over",
    }
}

with_ids! {
    /// What a visitor is to the tournament.
    #[derive(Default)]
    Role {
        #[default]
        Visitor = "visitor",
        /// It has the key for a host's other device.
        Invited = "invited",
        /// It has used that key, and the host has yet to answer.
        Claiming = "claiming",
        Host = "host",
        Free = "free",
        Playing = "playing",
        /// It has lost on time or asked for a break, and is not paired until it is ready.
        Resting = "resting",
        Removed = "removed",
    }
}

/// A tournament, as one visitor sees it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    pub code: String,
    pub game: String,
    pub minutes: u32,
    pub clock: u32,
    pub typed_names: bool,
    /// Whether more may join.
    pub open: bool,
    pub phase: Phase,
    pub ms_left: u32,
    pub players: usize,
    /// All of them for a host, and the first few for anyone else.
    pub standings: Vec<Standing>,
    pub role: Role,
    pub you: Option<Standing>,
    /// A number that the host and the device that asks to host both show.
    pub claim: Option<u32>,
    /// For a host: a few rounds that are under way.
    pub boards: Vec<crate::View>,
    /// For a host: the latest round of the player whom it watches.
    pub watched: Option<crate::View>,
    /// Whether the player has asked for a break, which begins when any round is over.
    pub on_break: bool,
    /// The number of a device that has knocked, for that device.
    pub knock: Option<u32>,
    /// For a host: who has been removed, whose names have been replaced one by one, and whether all have been.
    pub removed: Vec<Standing>,
    pub renamed: Vec<usize>,
    pub all_renamed: bool,
    /// For a host: the players who are not connected, or whose page is out of sight.
    pub away: Vec<usize>,
}

impl View {
    /// The standings, with the visitor's own after them if it is further down.
    pub fn lines(&self) -> impl Iterator<Item = &Standing> {
        self.standings.iter().chain(self.you.iter().filter(|you| !self.standings.contains(you)))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub id: usize,
    pub rank: usize,
    pub person: Person,
    pub points: u32,
    pub played: u32,
    pub wins: u32,
    pub draws: u32,
}
