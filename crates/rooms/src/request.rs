//! Reads a client's message, or names what is wrong with it.

use std::ops::RangeInclusive;

use protocol::{Request, VERSION, tournament};
use rules::Variant;
use serde::Deserialize;
use serde_json::Value;

use crate::refusal::Refused;

/// The fields that each type of message needs.
const FIELDS: &[(&str, &str)] = &[
    ("create", "protocol, game and secret, with any clock as a number and any person as an object"),
    ("seek", "protocol, game and secret, with any person as an object"),
    ("enter", "protocol and room"),
    ("look", "protocol and a list of rooms"),
    ("join", "secret, with any person as an object"),
    ("name", "name as a string, or null"),
    ("offer", "key"),
    ("carry", "secret"),
    ("hidden", "hidden as true or false"),
    ("watch", "player as a number, or null"),
    ("host", "protocol, game and secret, with any minutes and clock as numbers"),
    ("attend", "protocol, code and secret"),
    ("order", "a known order, with any player, minutes and device as numbers"),
    ("redeem", "key and secret"),
    ("move", "round and number as numbers, and move as a string"),
    ("resign", "round as a number"),
    ("again", "round as a number"),
    ("propose", "round and moves as numbers, and what as takeback or draw"),
    ("answer", "round and moves as numbers, and agree as true or false"),
    ("react", "what as hello, nice, oops or thanks"),
];

const TOURNAMENTS_TYPES: [&str; 8] = ["host", "attend", "rest", "ready", "hidden", "knock", "watch", "order"];

pub enum Message {
    Room(Request),
    Tournament(tournament::Request),
}

/// Never in serde's words, which could repeat a secret.
pub fn read(text: &str) -> Result<Message, Refused> {
    let malformed = |cause: &str| Refused::Malformed(cause.into());
    let message: Value = text.parse().map_err(|_| malformed("it is not JSON"))?;
    // The version comes first, as another version's messages may have any shape.
    match &message["protocol"] {
        _ if !message.is_object() => return Err(malformed("it is not a JSON object")),
        Value::Null => {}
        version if !version.is_u64() => {
            return Err(malformed("“protocol” must be a whole number, without quotes"));
        }
        version if *version != VERSION => return Err(Refused::OtherProtocol),
        _ => {}
    }
    let read = if TOURNAMENTS_TYPES.iter().any(|name| message["type"] == *name) {
        tournament::Request::deserialize(&message).map(Message::Tournament)
    } else {
        Request::deserialize(&message).map(Message::Room)
    };
    read.map_err(|_| match FIELDS.iter().find(|(name, _)| message["type"] == *name) {
        Some((name, fields)) => {
            malformed(&format!("a field is missing or wrong, as “{name}” needs {fields}"))
        }
        None => malformed("its type is missing or unknown"),
    })
}

pub fn game(setup: &str) -> Result<Variant, Refused> {
    Variant::from_setup(setup).ok_or_else(|| Refused::Malformed("there is no such game".into()))
}

pub fn within(field: &str, number: u32, allowed: RangeInclusive<u32>) -> Result<u32, Refused> {
    let refusal =
        || Refused::Malformed(format!("“{field}” must be from {} to {}", allowed.start(), allowed.end()));
    allowed.contains(&number).then_some(number).ok_or_else(refusal)
}
