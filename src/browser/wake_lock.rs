//! The page's side of `client/bridges/wake-lock.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "bridges/wake-lock.js")]
extern "C" {
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(is_wanted: bool);
}
