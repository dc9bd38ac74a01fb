//! Text that survives a browser's translator.
//!
//! A translator replaces text nodes with elements, after which Leptos could neither hydrate nor update
//! them. So an island has no text nodes of its own: text goes in through its parent's `inner_html`.

use super::{
    html::{Html, LiveHtml, drawn, html},
    served::served,
};

/// Text that changes.
pub fn live(text: impl Fn() -> String + Send + Sync + 'static) -> LiveHtml {
    drawn(move || html(text()))
}

/// Text that never does, in an element that the server renders. Its message stays off the page.
pub fn served_text(text: impl FnOnce() -> String) -> Html {
    served(|| html(text()))
}
