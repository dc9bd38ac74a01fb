//! Modal dialogs.
//!
//! Opening or closing one takes the focused element out of the accessibility tree. Orca then keeps
//! quiet about the next element to get the focus, unless that is a dialog.

use std::time::Duration;

use leptos::prelude::{document, set_timeout};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, FocusOptions, HtmlDialogElement, HtmlElement};

/// The dialog that lists the keys.
pub const KEYS_ID: &str = "keys-help";

/// Long enough for a screen reader to get two focus events in place of one.
const REFOCUS_DELAY: Duration = Duration::from_millis(150);

pub fn any_is_open() -> bool {
    matches!(document().query_selector("dialog[open]"), Ok(Some(_)))
}

pub fn open(dialog: &HtmlDialogElement) {
    let (opener, closing) = (document().active_element(), dialog.clone());
    // The event comes late, so one closing may be heard after the dialog has opened again.
    let on_close: Box<dyn Fn()> =
        Box::new(move || _ = opener.clone().filter(|_| !closing.open()).map(return_to));
    dialog.set_onclose(Some(Closure::wrap(on_close).into_js_value().unchecked_ref()));
    _ = dialog.show_modal();
    focus_in_place(dialog);
}

/// Goes by way of what surrounds `opener`, so that Orca announces it and hands the keys back.
fn return_to(opener: Element) {
    let main = || document().get_element_by_id("main");
    let Some(around) = opener.closest("dialog").ok().flatten().or_else(main) else { return };
    focus_in_place(&around);
    set_timeout(
        move || {
            if document().active_element() == Some(around) {
                focus_in_place(&opener);
            }
        },
        REFOCUS_DELAY,
    );
}

fn focus_in_place(element: &Element) {
    let in_place = FocusOptions::new();
    in_place.set_prevent_scroll(true);
    _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&in_place);
}
