//! The page's side of `client/bridges/room-link.js`, which keeps a socket to the rooms open.

use leptos::prelude::window_event_listener_untyped;
use protocol::{Reply, View};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::js::field;

#[wasm_bindgen(raw_module = "bridges/room-link.js")]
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

#[wasm_bindgen(raw_module = "bridges/badge.js")]
extern "C" {
    #[wasm_bindgen(js_name = showWaitingTurns)]
    pub fn show_waiting_turns(in_header: usize, on_icon: usize);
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
    /// The page has come back into view, and the link is given up unless the server soon says something.
    InView,
    Reply(Reply),
    /// A message about a tournament, still as text, so that no other page has the code to read one.
    Tournament(String),
    /// A reply of a known type that this release cannot read.
    Unreadable,
    Lost(Outage),
}

pub fn open(path: &str, hear: impl Fn(Heard) + 'static) {
    let listener: Box<dyn Fn(String, JsValue)> = Box::new(move |event, text| {
        hear(match &*event {
            "open" => Heard::Open,
            "in-view" => Heard::InView,
            "message" => read(&text.as_string().unwrap_or_default()).unwrap_or(Heard::Unreadable),
            "blocked" => Heard::Lost(Outage::Blocked),
            "unrecognized" => Heard::Lost(Outage::Unrecognized),
            "absent" => Heard::Lost(Outage::Absent),
            _ => Heard::Lost(Outage::Down),
        });
    });
    open_link(path, &Closure::wrap(listener).into_js_value());
}

pub fn send(request: &impl Serialize) {
    send_text(&serde_json::to_string(request).unwrap_or_default());
}

/// Passes on what the header's badge hears of this browser's rooms.
pub fn overhear_looks(hear: impl Fn(Vec<View>) + 'static) {
    window_event_listener_untyped("rooms-heard", move |event| {
        _ = field(&event, "detail").as_string().and_then(|reply| read_list(&reply)).map(&hear);
    });
}

fn read_list(reply: &str) -> Option<Vec<View>> {
    #[derive(Deserialize)]
    struct List {
        rooms: Vec<View>,
    }
    Some(serde_json::from_str::<List>(reply).ok()?.rooms)
}

/// A type from a later release means no more than a ping.
fn read(reply: &str) -> Option<Heard> {
    #[derive(Deserialize)]
    struct Envelope {
        r#type: String,
    }
    Some(Heard::Reply(match &*serde_json::from_str::<Envelope>(reply).ok()?.r#type {
        "room" => Reply::Room(Box::new(serde_json::from_str(reply).ok()?)),
        "rooms" => Reply::Rooms { rooms: read_list(reply)? },
        "seeking" => Reply::Seeking(serde_json::from_str(reply).ok()?),
        "refused" => Reply::Refused(serde_json::from_str(reply).ok()?),
        "tournament" => return Some(Heard::Tournament(reply.into())),
        _ => Reply::Ping,
    }))
}
