//! The page's side of `client/bridges/room-link.js`, which keeps a socket to the rooms open.

use protocol::{Reply, Request, View};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/client/bridges/room-link.js")]
extern "C" {
    #[wasm_bindgen(js_name = openLink)]
    fn open_link(path: &str, listener: &JsValue);

    #[wasm_bindgen(js_name = closeLink)]
    pub fn close();

    #[wasm_bindgen(js_name = send)]
    fn send_text(text: &str);

    #[wasm_bindgen(js_name = newSecret)]
    pub fn new_secret() -> String;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outage {
    Down,
    /// The server answers, but not to a socket.
    Blocked,
    /// The server takes this page for another site's.
    Unrecognized,
    /// The server has no rooms.
    Absent,
}

pub enum Heard {
    Open,
    Reply(Reply),
    /// A reply of a known type that this release cannot read.
    Unreadable,
    Lost(Outage),
}

pub fn open(path: &str, hear: impl Fn(Heard) + 'static) {
    let listener: Box<dyn Fn(String, JsValue)> = Box::new(move |event, text| {
        hear(match &*event {
            "open" => Heard::Open,
            "message" => read(&text.as_string().unwrap_or_default()).map_or(Heard::Unreadable, Heard::Reply),
            "blocked" => Heard::Lost(Outage::Blocked),
            "unrecognized" => Heard::Lost(Outage::Unrecognized),
            "absent" => Heard::Lost(Outage::Absent),
            _ => Heard::Lost(Outage::Down),
        });
    });
    open_link(path, &Closure::wrap(listener).into_js_value());
}

pub fn send(request: &Request) {
    send_text(&serde_json::to_string(request).unwrap_or_default());
}

/// A type from a later release means no more than a ping.
fn read(reply: &str) -> Option<Reply> {
    #[derive(Deserialize)]
    struct Envelope {
        r#type: String,
    }
    #[derive(Deserialize)]
    struct List {
        rooms: Vec<View>,
    }
    Some(match &*serde_json::from_str::<Envelope>(reply).ok()?.r#type {
        "room" => Reply::Room(serde_json::from_str(reply).ok()?),
        "rooms" => Reply::Rooms { rooms: serde_json::from_str::<List>(reply).ok()?.rooms },
        "refused" => Reply::Refused(serde_json::from_str(reply).ok()?),
        _ => Reply::Ping,
    })
}
