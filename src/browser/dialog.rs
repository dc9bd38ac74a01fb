//! Modal dialogs, by way of `client/bridges/dialog.js`.

use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement};

/// The dialog that lists the keys.
pub const KEYS_ID: &str = "keys-help";
pub const PASTE_ID: &str = "paste";
pub const SHARE_ID: &str = "share";
pub const EXPORT_ID: &str = "export";

#[wasm_bindgen(raw_module = "bridges/dialog.js")]
extern "C" {
    #[wasm_bindgen(js_name = openDialog)]
    pub fn open(dialog: &HtmlDialogElement);
}

pub fn by_id(id: &str) -> Option<HtmlDialogElement> {
    document().get_element_by_id(id).map(JsCast::unchecked_into)
}

pub fn any_is_open() -> bool {
    matches!(document().query_selector("dialog[open]"), Ok(Some(_)))
}

/// For a command of the dialog that is closing: `control` gets the focus in place of its opener.
pub fn hand_focus_to(control: &Element) {
    _ = control.set_attribute("data-heir", "");
}
