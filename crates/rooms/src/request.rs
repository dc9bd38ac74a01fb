//! Reads a client's message, or names what is wrong with it.

use protocol::{Request, VERSION};
use serde::Deserialize;
use serde_json::Value;

use crate::refusal::Refused;

/// The fields that each type of message needs.
const FIELDS: &[(&str, &str)] = &[
    ("create", "protocol, game and secret"),
    ("enter", "protocol and room"),
    ("look", "protocol and a list of rooms"),
    ("join", "secret"),
    ("move", "round and number as numbers, and move as a string"),
    ("resign", "round as a number"),
    ("again", "round as a number"),
];

/// Never in serde's words, which could repeat a secret.
pub fn read(text: &str) -> Result<Request, Refused> {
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
    Request::deserialize(&message).map_err(|_| {
        match FIELDS.iter().find(|(name, _)| message["type"] == *name) {
            Some((name, fields)) => {
                malformed(&format!("a field is missing or wrong, as “{name}” needs {fields}"))
            }
            None => malformed("its type is missing or unknown"),
        }
    })
}
