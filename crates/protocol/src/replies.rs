//! What the server says, each message one JSON object with a `type`.

use serde::{Deserialize, Serialize};

use crate::{View, tournament};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Reply {
    Room(Box<View>),
    Rooms { rooms: Vec<View> },
    Seeking(Crowd),
    Cancelled,
    Tournament(Box<tournament::View>),
    Refused(Refusal),
    Ping,
}

/// How many people are playing a stranger, and how many are waiting for one, in all games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crowd {
    pub playing: u32,
    pub waiting: u32,
    /// Another game, for which someone is waiting.
    pub elsewhere: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    pub reason: Reason,
    /// The cause, such as `not_your_turn`, for a page to word. An earlier server sends none.
    #[serde(default)]
    pub code: String,
    /// For people, in English. It comes from the server, so that a client of any release can show it.
    pub message: String,
}

/// What a client should do about a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    /// The room doesn't allow this now. Give it up, and carry on.
    Rules,
    /// A limit or the database is in the way. It may work later.
    Busy,
    /// There is no such room.
    Missing,
    /// The server doesn't understand this client.
    Protocol,
}
