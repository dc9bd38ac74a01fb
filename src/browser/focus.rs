//! Where the focus is, and what is in view.

use leptos::prelude::document;

pub fn is_within(selector: &str) -> bool {
    document().active_element().is_some_and(|focused| matches!(focused.closest(selector), Ok(Some(_))))
}

/// Also true of `main`, which only holds focus for the skip link.
pub fn is_nowhere() -> bool {
    document().active_element().is_none_or(|focused| focused.matches("body, main") == Ok(true))
}

/// For a control that lies below the first screen, and whose answer is in the status line.
pub fn reveal_status() {
    let status = document().query_selector(".message").ok().flatten();
    _ = status
        .filter(|status| status.get_bounding_client_rect().top() < 0.0)
        .map(|status| status.scroll_into_view());
}
