//! What a page with rooms asks of the browser.

use protocol::{Refusal, Request, tournament};
use rules::Place;

use super::room_view::{News, Objection};
use crate::state::{commands::Via, play::table::Event};

#[derive(Clone, PartialEq)]
pub enum Effect {
    /// In place of any socket that is open.
    Connect,
    Disconnect,
    Send(Request),
    SendToTournament(tournament::Request),
    /// What the address has after its `?`.
    Address(String),

    /// Of the room, and whether the connection has just come back.
    News(News, bool),
    /// In the round against the computer.
    WarmUp(Event<Place>, Via),
    Notify(Notice),
    Object(Objection, Via),
    /// Clears any notice.
    Clear,
    /// Says the headline and the note again, without the last event.
    Repeat,
    /// Whether the player asked.
    TimeLeft(bool),
    /// The player's place in the tournament, and what comes next.
    Rank,

    Open(Dialog),
    Shut(Dialog),
    /// The board needs the player at once.
    Summon,
    /// By a sheet for sharing, where there is one.
    Share(Link),
    Copy(Link),
    /// The tournament's results.
    Download,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Refused(Refusal),
    NeedsConnection,
    OtherLeft,
    KeySpent,
    PlaceGone,
    TooLate,
    NameWaits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Resign,
    Device,
    Claim,
    End,
    Delete,
    Players,
    Remove,
    RenameAll,
    RunAgain,
    Enlarged,
}

impl Dialog {
    pub fn id(self) -> &'static str {
        [
            "confirm",
            "device",
            "claim",
            "end-question",
            "delete-question",
            "players",
            "remove-question",
            "rename-question",
            "again-question",
            "enlarged",
        ][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// To the room or the tournament.
    Invitation,
    /// The same, with the key for another device.
    Device,
}
