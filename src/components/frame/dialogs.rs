//! What all dialogs share, and the buttons that open them. Only the server renders these.

use leptos::attr::{Attribute, custom::custom_attribute};

use super::icon::Icon;
use crate::{components::served::served_attributes, prelude::*};

/// A dialog's own. Its heading's id is `ID-title`.
pub fn modal(id: impl Into<String>) -> impl Attribute {
    served_attributes(move || {
        let id = id.into();
        let closing = custom_attribute("closedby", "any");
        (view! { <{..} id=id.clone() aria-labelledby=format!("{id}-title") tabindex="-1" /> }, closing)
    })
}

/// Those of a button that opens the dialog `id`, for `client/startup/dialog-buttons.js`.
pub fn opening(id: &'static str) -> impl Attribute {
    served_attributes(move || {
        let own = view! { <{..} type="button" aria-haspopup="dialog" /> };
        (own, custom_attribute("commandfor", id), custom_attribute("command", "show-modal"))
    })
}

/// A dialog's heading, beside the button that closes it.
pub fn title(id: &str, heading: String, closing: String) -> Html {
    view! {
        <div class="title">
            <h2 id=format!("{id}-title")>{heading}</h2>
            <button class="button primary">{closing}</button>
        </div>
    }
    .rendered()
}

/// Looks like any other tool.
pub fn tool(id: &'static str, icon: &'static str, label: String) -> Html {
    view! { <button class="tool" {..opening(id)}><Icon shape=icon /><span>{label}</span></button> }.rendered()
}
