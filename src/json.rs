//! Reads JSON as a type. It gives `None` for anything else.

use serde::de::DeserializeOwned;

/// The browser has a parser already, which spares each page the download of one.
#[cfg(target_arch = "wasm32")]
pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_wasm_bindgen::from_value(js_sys::JSON::parse(Some(text).filter(|text| is_shallow(text))?).ok()?)
        .ok()
}

/// As deep as serde_json allows. Describing a far deeper value in an error would overflow the browser's stack.
#[cfg(target_arch = "wasm32")]
fn is_shallow(text: &str) -> bool {
    const DEEPEST: i32 = 128;
    let (mut depth, mut is_quoted, mut is_escaped) = (0, false, false);
    text.bytes().all(|byte| {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => is_quoted = !is_quoted,
            b'[' | b'{' if !is_quoted => depth += 1,
            b']' | b'}' if !is_quoted => depth -= 1,
            _ => {}
        }
        depth <= DEEPEST
    })
}

#[cfg(not(target_arch = "wasm32"))]
pub fn parse<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}
