//! Plain JavaScript values.

use js_sys::{JSON, Reflect};
use wasm_bindgen::JsValue;

/// The value that `json` spells, or `undefined`.
pub fn value(json: &str) -> JsValue {
    JSON::parse(json).unwrap_or_default()
}

/// `undefined` if `object` has no such field, or is no object.
pub fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}
