//! Parts that only the server renders: the page's own scripts and CSS bring them to life.

use leptos::prelude::*;

use super::icon::{self, Icon};
use crate::text::messages::t;

const CONFETTI: usize = 28;

/// For `client/startup/look-controls.js`.
pub fn theme_choice() -> String {
    let choice = |(value, label): (&'static str, String)| {
        view! { <label class="choice"><input type="radio" name="theme" value=value checked=value == "system" />{label}</label> }
    };
    view! {
        <fieldset class="row">
            <legend>{t!(theme)}</legend>
            {[("system", t!(theme_system)), ("light", t!(theme_light)), ("dark", t!(theme_dark))].map(choice).collect_view()}
        </fieldset>
    }
    .to_html()
}

/// Likewise.
pub fn numbers_choice() -> String {
    view! { <label class="choice"><input type="checkbox" name="numbered" /><b>{t!(number_the_squares)}</b></label> }.to_html()
}

/// For `client/startup/full-screen.js`.
pub fn full_screen_button() -> String {
    view! {
        <button id="full-screen" class="tool terse" type="button" aria-pressed="false">
            <Icon shape=icon::FULL_SCREEN />
            <span>{t!(full_screen)}</span>
        </button>
    }
    .to_html()
}

/// Rings the board, in two circles so that it reaches into the corners.
pub fn confetti() -> String {
    let piece = |index: usize| {
        let angle = index * 360 / CONFETTI;
        let reach = if (25..65).contains(&(angle % 90)) { 112 } else { 90 } - index % 3 * 7;
        let shape = ["M-3-3l6 6m0-6l-6 6", "M0-3a3 3 0 1 0 .1 0", "M0-5v8", "M-4 0q2-4 4 0t4 0"][index % 4];
        format!(r#"<path transform="rotate({angle})translate({reach})" d="{shape}"/>"#)
    };
    format!(r#"<svg viewBox="-100 -100 200 200">{}</svg>"#, (0..CONFETTI).map(piece).collect::<String>())
}
