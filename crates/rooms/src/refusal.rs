//! Every way in which the server says no.

use protocol::{LIFETIME_DAYS, MOST_LOOKED_AT, Reason, Refusal, Reply};

#[derive(Clone, Debug, PartialEq)]
pub enum Refused {
    NoSeat,
    SeatTaken,
    NotYourTurn,
    Illegal,
    Stale,
    RoundOver,
    RoundGoesOn,
    NobodyToResignTo,

    NoSuchRoom,

    Database,
    /// The change may have been stored, so this is never sent: the socket closes, and its client asks again.
    Unsettled,
    TooFast,
    TooManyNewRooms,
    TooManyRooms,
    TooManySocketsFromAddress,
    TooManySockets,
    TooManyWatchers,

    OtherProtocol,
    /// Its row has a game or a move that this release doesn't know.
    NewerRoom,
    TooLarge(usize),
    TooManyLookedAt,
    Malformed(String),
}

impl Refused {
    pub fn reason(&self) -> Reason {
        use Refused::*;
        match self {
            NoSeat | SeatTaken | NotYourTurn | Illegal | Stale | RoundOver | RoundGoesOn
            | NobodyToResignTo => Reason::Rules,
            NoSuchRoom => Reason::Missing,
            Database
            | Unsettled
            | TooFast
            | TooManyNewRooms
            | TooManyRooms
            | TooManySocketsFromAddress
            | TooManySockets
            | TooManyWatchers => Reason::Busy,
            OtherProtocol | NewerRoom | TooLarge(_) | TooManyLookedAt | Malformed(_) => Reason::Protocol,
        }
    }

    /// Its code for clients, and its label in the metrics.
    pub fn cause(&self) -> &'static str {
        match self {
            Self::NoSeat => "no_seat",
            Self::SeatTaken => "seat_taken",
            Self::NotYourTurn => "not_your_turn",
            Self::Illegal => "illegal_move",
            Self::Stale => "stale",
            Self::RoundOver => "round_over",
            Self::RoundGoesOn => "round_goes_on",
            Self::NobodyToResignTo => "nobody_joined",
            Self::NoSuchRoom => "no_such_room",
            Self::Database => "database",
            Self::Unsettled => "unsettled",
            Self::TooFast => "max_messages_per_minute",
            Self::TooManyNewRooms => "max_new_rooms_per_minute",
            Self::TooManyRooms => "max_rooms",
            Self::TooManySocketsFromAddress => "max_sockets_per_address",
            Self::TooManySockets => "max_sockets",
            Self::TooManyWatchers => "max_watchers",
            Self::TooLarge(_) => "max_message_bytes",
            Self::OtherProtocol => "other_protocol",
            Self::NewerRoom => "newer_room",
            Self::TooManyLookedAt | Self::Malformed(_) => "malformed",
        }
    }

    /// The flag of the limit that was met, if one was.
    pub fn flag(&self) -> Option<String> {
        self.cause().starts_with("max_").then(|| format!("--{}", self.cause().replace('_', "-")))
    }

    fn message(&self) -> String {
        match self {
            Self::NoSeat => "You are watching, so you can’t play in this room.",
            Self::SeatTaken => "Someone else took the seat first, so you are watching.",
            Self::NotYourTurn => "It isn’t your turn.",
            Self::Illegal => "That move isn’t allowed.",
            Self::Stale => "The round had moved on, so that didn’t count.",
            Self::RoundOver => "The round is over.",
            Self::RoundGoesOn => "This round isn’t over yet.",
            Self::NobodyToResignTo => "Nobody has joined yet.",
            Self::NoSuchRoom => {
                return format!(
                    "There is no such room. The link may be mistyped or cut short, or the room may have expired \
                     after {LIFETIME_DAYS} days without a move."
                );
            }
            Self::Database | Self::Unsettled => "The server’s database is down or full. Try again in a moment.",
            Self::TooFast => "Too many messages in one minute. Slow down a little.",
            Self::TooManyNewRooms => "Too many new rooms from your network. Try again in a minute.",
            Self::TooManyRooms => "This server has as many rooms as it allows. Try again later.",
            Self::TooManySocketsFromAddress => "Too many connections from your network. Close a few tabs.",
            Self::TooManySockets => "This server has as many connections as it allows.",
            Self::TooManyWatchers => "This room has as many watchers as it allows.",
            Self::OtherProtocol => "This page and the server are from different releases. Reload to update it.",
            Self::NewerRoom => "This room is from a newer release of the game. Reload to update.",
            Self::TooLarge(most) => return format!("A message may have {most} bytes."),
            Self::TooManyLookedAt => return format!("A look may name {MOST_LOOKED_AT} rooms."),
            Self::Malformed(cause) => return format!("The server can’t use that message: {cause}."),
        }
        .into()
    }
}

impl From<Refused> for Reply {
    fn from(refused: Refused) -> Self {
        Self::Refused(Refusal {
            reason: refused.reason(),
            code: refused.cause().into(),
            message: refused.message(),
        })
    }
}
