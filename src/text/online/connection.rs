//! What is said of the connection, and of what the server has refused.

use protocol::{KEY_MINUTES, LIFETIME_DAYS, LONGEST_NAME, Refusal, tournament::MOST_PLAYERS};
use rules::Classic;

use crate::{
    state::online::{
        connection::{Connection, Outage, Trouble},
        effect::Notice,
    },
    text::{links, messages::t},
};

pub fn name(connection: Connection) -> String {
    match connection {
        Connection::Unwanted => t!(connection_none),
        Connection::Opening => t!(connection_opening),
        Connection::Live => t!(connection_live),
        Connection::Lost => t!(connection_lost),
    }
}

/// Empty if there is none.
pub fn trouble(trouble: Option<&Trouble>) -> String {
    match trouble {
        None => String::new(),
        Some(Trouble::Outage(Outage::Down)) => t!(connection_unreachable),
        Some(Trouble::Outage(Outage::Blocked)) => t!(connection_blocked),
        Some(Trouble::Outage(Outage::Unrecognized)) => t!(connection_unrecognized),
        Some(Trouble::Outage(Outage::Absent)) => t!(connection_absent),
        Some(Trouble::TooNew) => t!(connection_too_new),
        Some(Trouble::Refused(refused)) => refusal(refused),
        Some(Trouble::BadLink(fault)) => links::fault(Classic::default(), fault),
        Some(Trouble::MistypedRoom) => t!(lobby_mistyped, days = LIFETIME_DAYS),
        Some(Trouble::MistypedTournament) => t!(tournament_mistyped),
    }
}

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Refused(refused) => refusal(refused),
        Notice::NeedsConnection => t!(connection_needed),
        Notice::PlaceGone => t!(room_place_gone),
        Notice::TooLate => t!(room_too_late),
        Notice::NameWaits => t!(room_unsent, wish = "name"),
        Notice::OtherLeft => t!(search_other_left),
        Notice::KeySpent => t!(device_spent, minutes = KEY_MINUTES),
    }
}

fn refusal(Refusal { code, message, .. }: &Refusal) -> String {
    let other =
        t!(room_refusal, code, message, days = LIFETIME_DAYS, minutes = KEY_MINUTES, most = LONGEST_NAME);
    t!(tournament_refusal, code, other, most = MOST_PLAYERS)
}
