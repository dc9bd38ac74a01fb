//! Shares or copies a text. Where the browser will do neither, it is shown selected.

use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use crate::browser::{
    dialog,
    share::{self, BY_HAND_ID, Shared},
};

/// Gives whether it was copied, which is for the page to say.
pub async fn hand_over(text: String, by_sheet: bool) -> bool {
    match share::hand_over(&text, by_sheet).await {
        Shared::Copied => return true,
        Shared::Sheet => {}
        Shared::Failed => _ = show_selected(&text),
    }
    false
}

fn show_selected(text: &str) -> Option<()> {
    let dialog = dialog::by_id(BY_HAND_ID)?;
    let field: HtmlTextAreaElement = dialog.query_selector("textarea").ok()??.unchecked_into();
    field.set_value(text);
    dialog::open(&dialog);
    field.select();
    field.focus().ok()
}
