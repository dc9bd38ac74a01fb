//! What a client says, each message one JSON object with a `type`.

use serde::{Deserialize, Serialize};

use crate::{Aside, Person};

/// Those that can come first on a socket name the `protocol`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Request {
    Create {
        protocol: u32,
        game: String,
        secret: String,
        clock: Option<u32>,
        person: Option<Person>,
    },
    /// Makes a room that goes on from where this socket's stands, and moves there.
    Carry {
        secret: String,
    },
    Enter {
        protocol: u32,
        room: String,
        secret: Option<String>,
        key: Option<String>,
    },
    Look {
        protocol: u32,
        rooms: Vec<String>,
        #[serde(default)]
        follow: bool,
    },
    Seek {
        protocol: u32,
        game: String,
        secret: String,
        browser: Option<String>,
        /// The room that the seeker has just left.
        after: Option<String>,
        person: Option<Person>,
    },
    Cancel,
    /// At a tournament, the `secret` of this and of `Redeem` is the one that the socket came with.
    Join {
        #[serde(default)]
        secret: String,
        person: Option<Person>,
    },
    Name {
        name: Option<String>,
    },
    Free,
    Offer {
        key: String,
    },
    Redeem {
        key: String,
        #[serde(default)]
        secret: String,
    },
    Revoke,
    Pong,
    #[serde(untagged)]
    Wish(Wish),
    #[serde(untagged)]
    Aside(Aside),
}

/// What a player asks of one round. Asking twice is the same as asking once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Wish {
    Move {
        round: u32,
        number: u32,
        #[serde(rename = "move")]
        name: String,
    },
    Resign {
        round: u32,
    },
    Again {
        round: u32,
    },
}
