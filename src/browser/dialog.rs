//! Modal dialogs.

use std::time::Duration;

use leptos::prelude::{document, set_timeout};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{HtmlDialogElement, HtmlElement};

use super::dom;
use crate::game::Square;

/// The dialog that lists the keys.
pub const KEYS_ID: &str = "keys-help";

/// Long enough for a screen reader to get two focus events in place of one.
const REFOCUS_DELAY: Duration = Duration::from_millis(150);

pub fn any_is_open() -> bool {
    matches!(document().query_selector("dialog[open]"), Ok(Some(_)))
}

pub fn open(id: &str) {
    let Some(dialog) = dom::by_id::<HtmlDialogElement>(id) else { return };
    let on_close = dom::focused_square().map(|square| Closure::once_into_js(move || return_to(square)));
    dialog.set_onclose(on_close.as_ref().map(JsCast::unchecked_ref));
    _ = dialog.show_modal();
    // The square is gone now, and Orca would skip a move from there to anything but the dialog itself.
    if on_close.is_some() {
        _ = dialog.focus();
    }
}

pub fn close(id: &str) {
    if let Some(dialog) = dom::by_id::<HtmlDialogElement>(id) {
        dialog.close();
    }
}

/// When focus goes straight from a dialog to a square, Orca says nothing and keeps the digits
/// for itself. By way of `main`, it announces the board and hands the keys back.
fn return_to(square: Square) {
    if let Some(main) = dom::by_id::<HtmlElement>("main") {
        let in_place = web_sys::FocusOptions::new();
        in_place.set_prevent_scroll(true);
        _ = main.focus_with_options(&in_place);
    }
    set_timeout(
        move || {
            if dom::nothing_has_focus() {
                dom::focus_square(square);
            }
        },
        REFOCUS_DELAY,
    );
}
