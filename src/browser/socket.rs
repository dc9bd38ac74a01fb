//! The page's side of `client/bridges/socket.js`, which keeps a socket to the rooms open.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::state::online::connection::{Heard, Outage};

#[wasm_bindgen(raw_module = "bridges/socket.js")]
extern "C" {
    #[wasm_bindgen(js_name = openSocket)]
    fn open_socket(path: &str, listener: &JsValue);

    #[wasm_bindgen(js_name = closeSocket)]
    pub fn close();

    #[wasm_bindgen(js_name = send)]
    fn send_text(text: &str);

    #[wasm_bindgen(js_name = newSecret)]
    pub fn new_secret() -> String;
}

pub fn open(path: &str, hear: impl Fn(Heard) + 'static) {
    let listener: Box<dyn Fn(String, JsValue)> = Box::new(move |event, text| {
        hear(match &*event {
            "open" => Heard::Open,
            "in-view" => Heard::InView,
            "message" => Heard::read(&text.as_string().unwrap_or_default()),
            "blocked" => Heard::Lost(Outage::Blocked),
            "unrecognized" => Heard::Lost(Outage::Unrecognized),
            "absent" => Heard::Lost(Outage::Absent),
            _ => Heard::Lost(Outage::Down),
        });
    });
    open_socket(path, &Closure::wrap(listener).into_js_value());
}

pub fn send(request: &impl Serialize) {
    send_text(&serde_json::to_string(request).unwrap_or_default());
}
