//! The stock of puzzles, by way of `client/bridges/packs.js`.

use engine::{forced::Puzzle, stock::Stock};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(raw_module = "bridges/packs.js")]
extern "C" {
    #[wasm_bindgen(js_name = fetchPack)]
    fn fetch_pack(name: &str) -> Promise;
}

/// `None` if its pack did not come.
pub async fn puzzle(stock: Stock, number: u16) -> Option<Puzzle> {
    Stock::puzzle(number, &JsFuture::from(fetch_pack(&stock.pack(number))).await.ok()?.as_string()?)
}
