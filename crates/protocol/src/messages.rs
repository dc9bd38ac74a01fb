//! Every message, each one JSON object with a `type`.

use rules::Mark;
use serde::{Deserialize, Serialize};

/// From a client. Those that can come first on a socket name the `protocol`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Request {
    Create {
        protocol: u32,
        game: String,
        secret: String,
    },
    Enter {
        protocol: u32,
        room: String,
        secret: Option<String>,
    },
    Look {
        protocol: u32,
        rooms: Vec<String>,
    },
    Join {
        secret: String,
    },
    Pong,
    #[serde(untagged)]
    Wish(Wish),
}

/// What a player asks of one round. Asking twice is the same as asking once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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

/// From the server.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Reply {
    Room(View),
    Rooms { rooms: Vec<View> },
    Refused(Refusal),
    Ping,
}

/// The whole of a room, as one visitor sees it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub room: String,
    pub version: u32,
    pub game: String,
    pub round: u32,
    pub first: Mark,
    pub moves: Vec<String>,
    pub resigned: Option<Mark>,
    /// Who has asked to play again.
    pub again: Option<Mark>,
    pub score: Tally,
    /// Whether O's seat is taken.
    pub joined: bool,
    /// The players who are connected.
    pub here: Vec<Mark>,
    pub you: Option<Mark>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub x: u32,
    pub o: u32,
    pub draws: u32,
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
