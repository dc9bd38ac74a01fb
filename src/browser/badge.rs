//! The page's side of the header's badge for waiting turns.

use leptos::prelude::window_event_listener_untyped;
use protocol::View;
use wasm_bindgen::prelude::*;

use super::js::field;
use crate::state::online::connection::listed_rooms;

#[wasm_bindgen(raw_module = "bridges/badge.js")]
extern "C" {
    #[wasm_bindgen(js_name = showWaitingTurns)]
    pub fn show_waiting_turns(in_header: usize, on_icon: usize);
}

/// Passes on what the badge hears of this browser's rooms.
pub fn overhear(hear: impl Fn(Vec<View>) + 'static) {
    window_event_listener_untyped("rooms-heard", move |event| {
        let reply = field(&event, "detail").as_string().unwrap_or_default();
        _ = listed_rooms(&reply).map(&hear);
    });
}
