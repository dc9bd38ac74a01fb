//! The whole of a room, as one visitor sees it.

use rules::Mark;
use serde::{Deserialize, Serialize};

use crate::{Person, Proposal, Reacted, ids::with_ids};

/// An earlier server sends only the fields up to `you`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct View {
    pub room: String,
    pub version: u32,
    pub game: String,
    pub round: u32,
    pub first: Mark,
    pub moves: Vec<String>,
    /// Also whoever has run out of time, as a client that knows no `ending` sees the end only by this.
    pub resigned: Option<Mark>,
    /// Who has asked to play again.
    pub again: Option<Mark>,
    pub score: Tally,
    /// Whether both seats are taken.
    pub joined: bool,
    /// The players who are connected.
    pub here: Vec<Mark>,
    pub you: Option<Mark>,
    pub kind: Kind,
    pub players: Players,
    pub ending: Option<Ending>,
    /// The player whom the other is waiting for: to move, or to play again.
    pub awaits: Option<Mark>,
    /// The seconds for each move.
    pub clock: Option<u32>,
    /// Of this move, if it is timed.
    pub ms_left: Option<u32>,
    /// Whether a tournament's host has stopped the clock.
    pub paused: bool,
    /// In seconds since 1970.
    pub changed: u32,
    /// How many other devices have taken up the visitor's side since its own did.
    pub devices: u32,
    /// The side that the visitor's key would give it.
    pub offered: Option<Mark>,
    /// The side of whoever made the room. The other is the guest's.
    pub maker: Mark,
    /// Who has carried the game into a new room, and has not played here since.
    pub moved_on: Option<Mark>,
    /// A number for each secret that has a seat, and the visitor's own. By them, a `look` shows that a seat has gone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<u16>,
    pub tag: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proposal: Option<Proposal>,
    /// The latest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reaction: Option<Reacted>,
    // A page has the rules, and works these four out for itself.
    #[serde(skip_deserializing)]
    pub turn: Mark,
    #[serde(skip_deserializing)]
    pub black: Option<Mark>,
    #[serde(skip_deserializing)]
    pub legal: Vec<String>,
    #[serde(skip_deserializing)]
    pub result: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub x: u32,
    pub o: u32,
    pub draws: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Players {
    pub x: Option<Person>,
    pub o: Option<Person>,
}

with_ids! {
    /// How its players came together.
    #[derive(Default)]
    Kind {
        #[default]
        Link = "link",
        Strangers = "strangers",
        Tournament = "tournament",
    }
}

with_ids! {
    Ending {
        Board = "board",
        Resignation = "resignation",
        Time = "time",
        /// A stranger missed their first move, so there is no result.
        CalledOff = "called_off",
        /// A stranger stopped seeking, or left, before their first move.
        Cancelled = "cancelled",
        TournamentOver = "tournament_over",
        Agreement = "agreement",
    }
}

impl Ending {
    pub fn is_a_draw_off_the_board(self) -> bool {
        matches!(self, Self::TournamentOver | Self::Agreement)
    }
}
