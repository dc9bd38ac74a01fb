//! How a page stands with the server.

use protocol::{Refusal, Reply};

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
