//! The dialog with a table's lesser controls.

use super::{
    controller::Controller,
    controls::Tool,
    dialogs::{self, modal},
    icon::{self, Icon},
};
use crate::{
    browser::dialog::KEYS_ID, components::served::served, prelude::*, state::commands::Command,
    text::messages::t,
};

/// `client/startup/dialog-buttons.js` knows it too.
const MORE_ID: &str = "more";

#[component]
pub fn More(
    controller: Controller,
    /// What is the page's own.
    own: impl IntoView,
) -> impl IntoView {
    view! {
        <span class="contents" inner_html=served(|| dialogs::tool(MORE_ID, icon::DOTS, t!(more))) />
        <dialog {..modal(MORE_ID)}>
            <form role="none" method="dialog" inner_html=served(|| dialogs::title(MORE_ID, t!(more), t!(button_close))) />
            <div class="more">
                <Tool controller command=Command::ReadBoard icon=icon::SPEECH />
                <span class="contents" inner_html=served(|| markup!(r#"<span class="contents with-keys">{}</span>{}"#, dialogs::tool(KEYS_ID, icon::KEYBOARD, t!(keys_title)), full_screen_button())) />
                {own}
            </div>
        </dialog>
    }
}

/// For `client/startup/full-screen.js`.
fn full_screen_button() -> Html {
    view! {
        <button id="full-screen" class="tool" type="button" aria-pressed="false">
            <Icon shape=icon::FULL_SCREEN />
            <span>{t!(full_screen)}</span>
        </button>
    }
    .rendered()
}
