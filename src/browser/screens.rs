//! The page's side of `client/bridges/screens.js`.

use wasm_bindgen::prelude::*;

/// The board's one tab stop.
pub const BOARD: &str = "[role=gridcell][tabindex='0']";

#[wasm_bindgen(raw_module = "bridges/screens.js")]
extern "C" {
    #[wasm_bindgen(js_name = setHome)]
    pub fn set_home(selector: &str);

    #[wasm_bindgen(js_name = takeFocus)]
    pub fn focus(selector: &str);

    #[wasm_bindgen(js_name = fillFields)]
    pub fn fill_fields(selector: &str, text: &str);
}

/// Keeps the second half of a double tap off whatever is now under it, by `client/startup/shield.js`.
pub fn shield() {
    _ = web_sys::Event::new("screen-changed").map(|event| leptos::prelude::window().dispatch_event(&event));
}
