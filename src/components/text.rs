//! Text that survives a browser's translator.
//!
//! A translator replaces text nodes with elements, after which Leptos could neither hydrate nor update
//! them. So an island has no text nodes of its own: text goes in through its parent's `inner_html`.

use leptos::prelude::Signal;

use super::{effect::derived, served::served};
use crate::text::messages::argument::{IN_ENGLISH, ISOLATES};

/// Any text as `inner_html`: escaped, with people's names isolated, and any untranslated English marked.
pub fn html(text: String) -> String {
    let mut html = String::new();
    for symbol in html_escape::encode_text(&text).chars() {
        match ISOLATES.iter().chain(&IN_ENGLISH).position(|&mark| mark == symbol) {
            Some(mark) => html += ["<bdi>", "</bdi>", r#"<bdi lang="en">"#, "</bdi>"][mark],
            None => html.push(symbol),
        }
    }
    html
}

/// The `inner_html` for text that changes.
pub fn live(text: impl Fn() -> String + Send + Sync + 'static) -> Signal<String> {
    derived(move || html(text()))
}

/// The `inner_html` for text that never does, in an element that the server renders. Its message stays off the page.
pub fn served_text(text: impl FnOnce() -> String) -> String {
    served(|| html(text()))
}
