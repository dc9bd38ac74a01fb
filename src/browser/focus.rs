//! Where the focus is, and what is in view.

use std::time::Duration;

use leptos::prelude::{document, set_timeout};

/// In CSS pixels, for the row above the status line, which may hold a choice. Its `scroll-margin` is as much.
const ROOM_ABOVE: f64 = 56.0;
const DOUBLE_TAP: Duration = Duration::from_millis(500);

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
    let Some(status) = status.filter(|status| status.get_bounding_client_rect().top() < ROOM_ABOVE) else {
        return;
    };
    status.scroll_into_view();
    // The board has come under the finger, where a second tap would play a move.
    if let Ok(Some(table)) = status.closest(".table") {
        _ = table.set_attribute("data-scrolled", "");
        set_timeout(move || _ = table.remove_attribute("data-scrolled"), DOUBLE_TAP);
    }
}
