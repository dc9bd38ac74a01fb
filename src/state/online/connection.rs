//! How a page stands with the server.

use protocol::{Refusal, Reply, View};
use serde::Deserialize;
use serde_json::from_str;

use crate::state::links::query::BadLink;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    Unwanted,
    Opening,
    /// The server has answered on this socket.
    Live,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outage {
    Down,
    /// The server answers, but not to a socket.
    Blocked,
    /// The server takes this page for another site's.
    Unrecognized,
    /// The server has no rooms.
    Absent,
}

/// From the socket.
#[derive(Clone, Debug)]
pub enum Heard {
    Open,
    /// The page has come back into view, and the socket is given up unless the server soon says something.
    InView,
    Reply(Reply),
    /// A reply of a known type that this release cannot read.
    Unreadable,
    Lost(Outage),
}

impl Heard {
    /// A type from a later release means no more than a ping.
    ///
    /// Serde's reader of a tagged enum would compile each view's reader a second time, which is over 10 KB to download.
    pub fn read(reply: &str) -> Self {
        #[derive(Deserialize)]
        struct Envelope {
            r#type: String,
        }
        let of_its_type = |envelope: Envelope| match &*envelope.r#type {
            "room" => from_str(reply).map(|view| Reply::Room(Box::new(view))),
            "rooms" => listed_rooms(reply).map(|rooms| Reply::Rooms { rooms }),
            "seeking" => from_str(reply).map(Reply::Seeking),
            "tournament" => from_str(reply).map(|view| Reply::Tournament(Box::new(view))),
            "refused" => from_str(reply).map(Reply::Refused),
            _ => Ok(Reply::Ping),
        };
        from_str(reply).and_then(of_its_type).map_or(Self::Unreadable, Self::Reply)
    }
}

/// Those of a `rooms` reply.
pub fn listed_rooms(reply: &str) -> serde_json::Result<Vec<View>> {
    #[derive(Deserialize)]
    struct List {
        rooms: Vec<View>,
    }
    from_str(reply).map(|List { rooms }| rooms)
}

/// What keeps a page from the server, or from where it meant to go.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Outage(Outage),
    TooNew,
    Refused(Refusal),
    BadLink(BadLink),
    MistypedRoom,
    MistypedTournament,
}
