//! The address bar.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// Without the `?`.
pub fn query() -> String {
    let search = window().location().search().unwrap_or_default();
    search.strip_prefix('?').unwrap_or_default().into()
}

/// Rewrites the query in place, so that Back still leaves the page.
pub fn replace_query(query: &str) {
    let mut url = window().location().pathname().unwrap_or_default();
    if !query.is_empty() {
        url.push('?');
        url.push_str(query);
    }
    // Browsers refuse rapid rewrites; the next one catches up.
    _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&url)));
}
