//! What players say to each other beside their moves. None of it ever holds up a move.

use rules::Mark;
use serde::{Deserialize, Serialize};

use crate::ids::with_ids;

/// How long a player must wait between reactions.
pub const REACTION_SECONDS: u32 = 4;

/// `moves` counts those on the board, so that a late one means nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Aside {
    Propose { round: u32, moves: u32, what: Proposed },
    Answer { round: u32, moves: u32, agree: bool },
    React { what: Reaction },
}

with_ids! {
    Proposed {
        /// Of the proposer's last move, and any reply.
        Takeback = "takeback",
        Draw = "draw",
    }
}

with_ids! {
    Reaction {
        Hello = "hello",
        Nice = "nice",
        Oops = "oops",
        Thanks = "thanks",
    }
}

impl Reaction {
    pub const ALL: [Self; 4] = [Self::Hello, Self::Nice, Self::Oops, Self::Thanks];
}

/// It stands until the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub by: Mark,
    pub what: Proposed,
    pub declined: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reacted {
    pub by: Mark,
    pub what: Reaction,
    /// The room's, as this made it.
    pub version: u32,
}
