//! Every way in which the server says no.

use protocol::{
    KEY_MINUTES, LIFETIME_DAYS, LONGEST_NAME, MOST_LOOKED_AT, Reason, Refusal, Reply,
    tournament::MOST_PLAYERS,
};

/// For each: what a client should do, the cause's code for clients and in the metrics, and a message for people.
macro_rules! refusals {
    ($($(#[$doc:meta])* $name:ident $(($detail:ident: $kind:ty))? => $reason:ident, $cause:literal, $message:literal;)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Refused {
            $($(#[$doc])* $name $(($kind))?,)*
        }

        impl Refused {
            pub fn reason(&self) -> Reason {
                match self { $(Self::$name { .. } => Reason::$reason,)* }
            }

            pub fn cause(&self) -> &'static str {
                match self { $(Self::$name { .. } => $cause,)* }
            }

            fn message(&self) -> String {
                match self { $(Self::$name $(($detail))? => format!($message),)* }
            }
        }
    };
}

refusals! {
    NoSeat => Rules, "no_seat", "You are watching, so you can’t play in this room.";
    SeatTaken => Rules, "seat_taken", "Someone else took the seat first.";
    NotYourTurn => Rules, "not_your_turn", "It isn’t your turn.";
    Illegal => Rules, "illegal_move", "That move isn’t allowed.";
    Stale => Rules, "stale", "The round had moved on, so that didn’t count.";
    RoundOver => Rules, "round_over", "The round is over.";
    TooLate => Rules, "too_late", "Your move came too late: the time had run out.";
    RoundGoesOn => Rules, "round_goes_on", "This round isn’t over yet.";
    NobodyJoined => Rules, "nobody_joined", "Nobody has joined yet.";
    CannotPropose => Rules, "cannot_propose", "You can’t ask for that now.";
    TurnedAway => Rules, "turned_away", "This device’s place in the room was taken back, so you are watching.";
    NotTheMaker => Rules, "not_the_maker", "Only whoever made a link can free a place in its room.";
    NotALink => Rules, "not_a_link", "Only a link’s room can be carried into a new one.";
    AlreadyPlayed => Rules, "already_played", "It is too late for that, as play has begun.";
    SpentKey => Rules, "spent_key", "That link has been used, or is over {KEY_MINUTES} minutes old.";
    BlankName => Rules, "blank_name", "A name needs something that can be seen.";
    LongName => Rules, "long_name", "A name may have {LONGEST_NAME} characters.";
    NoNamesHere => Rules, "no_names_here", "Only generated names are shown here.";
    NoRematchHere => Rules, "no_rematch_here", "A tournament chooses your next opponent.";
    NameTaken => Rules, "name_taken", "Someone here has that name already. Add a letter or a number to yours.";
    NameFixed => Rules, "name_fixed", "Your name is fixed now.";
    DoorsClosed => Rules, "doors_closed", "This tournament takes no more players.";
    TournamentFull => Rules, "tournament_full", "A tournament may have {MOST_PLAYERS} players.";
    TournamentOver => Rules, "tournament_over", "The tournament is over.";
    TooFewPlayers => Rules, "too_few_players", "A tournament needs at least two players.";
    NotStarted => Rules, "not_started", "The tournament has not started.";
    Removed => Rules, "removed", "The host has removed you from this tournament.";
    NotAPlayer => Rules, "not_a_player", "There is no such player in this tournament.";
    NoSuchDevice => Rules, "no_such_device", "No device is showing that number.";
    NotTheHost => Rules, "not_the_host", "Only the host can do that.";
    HostOrPlayer => Rules, "host_or_player", "One browser can’t both host and play. Use another device.";
    TooManyMinutes => Rules, "too_many_minutes", "A tournament can’t be made any longer than that.";

    NoSuchRoom => Missing, "no_such_room",
        "There is no such room. The link may be mistyped or cut short, or the room may have expired after {LIFETIME_DAYS} days without a move.";
    NoSuchTournament => Missing, "no_such_tournament", "There is no tournament with that code. It may be mistyped, or the tournament deleted.";

    Database => Busy, "database", "The server’s database is down or full. Try again in a moment.";
    /// The change may have been stored, so this is never sent: the socket closes, and its client asks again.
    Unsettled => Busy, "unsettled", "The server’s database did not answer.";
    TooFast => Busy, "max_messages_per_minute", "Too many messages in one minute. Slow down a little.";
    TooManyNewRooms => Busy, "max_new_rooms_per_minute", "Too many new rooms from your network. Try again in a minute.";
    TooManyNewTournaments => Busy, "max_new_tournaments_per_day", "Too many new tournaments from your network today. Use one that you have, or try again tomorrow.";
    TooManyRooms => Busy, "max_rooms", "This server has as many rooms as it allows. Try again later.";
    TooManyTournaments => Busy, "max_tournaments", "This server has as many tournaments as it allows. Try again later.";
    TooManySocketsFromAddress => Busy, "max_sockets_per_address", "Too many connections from your network. Close a few tabs.";
    TooManySockets => Busy, "max_sockets", "This server has as many connections as it allows.";
    TooManyWatchers => Busy, "max_watchers", "This room has as many watchers as it allows.";

    OtherProtocol => Protocol, "other_protocol", "This page and the server are from different releases. Reload to update it.";
    /// Its row has a game or a move that this release doesn't know.
    NewerRoom => Protocol, "newer_room", "This room is from a newer release of the game. Reload to update.";
    TooLarge(most: usize) => Protocol, "max_message_bytes", "A message may have {most} bytes.";
    TooManyLookedAt => Protocol, "malformed", "A look may name {MOST_LOOKED_AT} rooms.";
    Malformed(cause: String) => Protocol, "malformed", "The server can’t use that message: {cause}.";
}

impl Refused {
    /// The flag of the limit that was met, if one was.
    pub fn flag(&self) -> Option<String> {
        self.cause().starts_with("max_").then(|| format!("--{}", self.cause().replace('_', "-")))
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
