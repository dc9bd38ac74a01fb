//! The address bar.

use leptos::prelude::window;

/// Without the `?`.
pub fn query() -> String {
    let location = window().location();
    let mut search = location.search().unwrap_or_default();
    // A page that wrote `&` as `&#38;` has turned the later keys into a fragment.
    if search.ends_with('&') {
        search += &location.hash().unwrap_or_default();
    }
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
    _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(&url)));
}

pub fn current() -> String {
    window().location().href().unwrap_or_default()
}

/// Keeps `text` with this entry of the tab's history, where it outlasts a reload.
pub fn remember(text: Option<&str>) {
    _ = window().history().and_then(|history| history.replace_state(&text.into(), ""));
}

pub fn remembered() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// Like `https://example.org`.
pub fn origin() -> String {
    window().location().origin().unwrap_or_default()
}

pub fn go_to(href: &str) {
    _ = window().location().assign(href);
}
