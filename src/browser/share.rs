//! The system's share sheet and the clipboard, by way of `client/bridges/share.js`.

use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::js::field;

/// The dialog that shows what could not be copied.
pub const BY_HAND_ID: &str = "copy-by-hand";

#[wasm_bindgen(raw_module = "bridges/share.js")]
extern "C" {
    #[wasm_bindgen(js_name = handOver)]
    fn hand_over_text(text: &str, by_sheet: bool) -> Promise;
}

pub enum Shared {
    /// The system's sheet gives its own feedback, also when it is dismissed.
    Sheet,
    Copied,
    Failed,
}

pub fn has_sheet() -> bool {
    field(&window().navigator(), "share").is_truthy()
}

/// Without a sheet that works, it copies.
pub async fn hand_over(text: &str, by_sheet: bool) -> Shared {
    match JsFuture::from(hand_over_text(text, by_sheet)).await.unwrap_or_default() {
        way if way == "sheet" => Shared::Sheet,
        way if way == "copied" => Shared::Copied,
        _ => Shared::Failed,
    }
}
