//! Line icons on a 24-unit grid.

use leptos::attr::custom::custom_attribute;

use crate::{
    components::served::{served, served_attributes},
    prelude::*,
};

/// Only the server draws icons, so the wasm does without their paths.
const fn drawn(paths: &str) -> &str {
    if cfg!(feature = "ssr") { paths } else { "" }
}

pub const RESTART: &str = drawn("M19.5 13a7.5 7.5 0 1 1-2.6-6.2L20 9.5M20 4.5v5h-5");
pub const UNDO: &str = drawn("M8.5 5L4 9.5L8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10");
pub const HINT: &str = drawn("M9 16.5c0-2.5-3-3.5-3-7a6 6 0 1 1 12 0c0 3.5-3 4.5-3 7zM10 20h4");
pub const MAGNIFIER: &str = drawn("M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L20 20");
pub const PREVIOUS: &str = drawn("M15 5l-7 7l7 7");
pub const NEXT: &str = drawn("M9 5l7 7l-7 7");
pub const PAUSE: &str = drawn("M8.5 5v14M15.5 5v14");
pub const PLAY: &str = drawn("M7 5l12 7l-12 7z");
pub const EYE: &str =
    drawn("M3 12c4.5-8 13.5-8 18 0c-4.5 8-13.5 8-18 0M9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0");
pub const SHARE: &str = drawn("M12 15V4M8 7.5L12 4l4 3.5M5 12v8h14v-8");
pub const COPY: &str = drawn("M9 9h11v11H9zM5 15H4V4h11v1");
pub const FLAG: &str = drawn("M6 21V4m0 1h12l-3 4l3 4H6");
pub const PLUS: &str = drawn("M12 5v14M5 12h14");
pub const DOTS: &str = drawn("M5 11a1 1 0 1 0 .1 0M12 11a1 1 0 1 0 .1 0M19 11a1 1 0 1 0 .1 0");
pub const CUBE: &str = drawn("M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5l8-4.5M12 12v9");
pub const PENCIL: &str = drawn("M4 20l1-4L16 5l3 3L8 19zM14 7l3 3");
pub const FULL_SCREEN: &str = drawn("M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5");
pub const SPEECH: &str = drawn("M4 5h16v11H11l-4 4v-4H4zM8 9h8M8 12h5");
pub const KEYBOARD: &str = drawn("M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8");
pub const CLOCK: &str = drawn("M12 4a8 8 0 1 0 .1 0M12 8v4l3 2");
pub const PHONE: &str = drawn("M7 3h10v18H7zM11 17.5h2");
pub const EQUAL: &str = drawn("M5 9h14M5 15h14");
pub const PERCENT: &str = drawn("M6 19L18 5M7 4.5a2.5 2.5 0 1 0 .1 0M17 14.5a2.5 2.5 0 1 0 .1 0");
pub const SMILE: &str = drawn("M12 3a9 9 0 1 0 .1 0M9 9v1M15 9v1M8 14q4 5 8 0");
pub const SURPRISE: &str = drawn("M12 3a9 9 0 1 0 .1 0M9 9v1M15 9v1M12 13.5a2 2 0 1 0 .1 0");
pub const STAR: &str = drawn("M12 3l2.7 6l6.3.6l-4.8 4.3l1.4 6.4L12 17l-5.6 3.3l1.4-6.4L3 9.6L9.3 9z");
pub const HEART: &str = drawn("M12 20C-3 10 7-1 12 8c5-9 15 2 0 12");
pub const CROSS: &str = drawn("M6 6l12 12M18 6L6 18");
#[cfg(feature = "ssr")]
pub const SETTINGS: &str = drawn(
    "M4 7.5h9m5 0h2M4 16.5h2m5 0h9M13 7.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M6 16.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
);

#[cfg(feature = "ssr")]
pub const GLOBE: &str = drawn("M12 3a9 9 0 1 0 .1 0M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18");

#[component]
pub fn Icon(shape: &'static str) -> impl IntoView {
    let paths = || view! { <path d=shape /> }.rendered();
    let frame = || (custom_attribute("viewBox", "0 0 24 24"), custom_attribute("aria-hidden", "true"));
    view! { <svg class="icon" {..served_attributes(frame)} inner_html=served(paths) /> }
}
