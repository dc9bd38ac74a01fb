//! The question before something that cannot be undone.

use super::dialogs::modal;
use leptos::ev::SubmitEvent;

use crate::{browser::form, components::served::served, prelude::*, text::messages::t};

pub const CONFIRM_ID: &str = "confirm";

#[component]
pub fn Confirm(
    #[prop(default = CONFIRM_ID)] id: &'static str,
    /// The question, its consequence, and the label of the button that goes ahead.
    words: impl FnOnce() -> [String; 3],
    on_confirm: impl Fn() + 'static,
) -> impl IntoView {
    let on_submit = move |submit: SubmitEvent| {
        if form::pressed(&submit) == "yes" {
            on_confirm();
        }
    };
    let content = || {
        let [question, consequence, action] = words();
        view! {
            <h2 id=format!("{id}-title")>{question}</h2>
            <p>{consequence}</p>
            <button class="button primary">{t!(button_cancel)}</button>
            <button class="button" value="yes">{action}</button>
        }
        .rendered()
    };
    view! {
        <dialog {..modal(id)}>
            <form role="none" method="dialog" on:submit=on_submit inner_html=served(content) />
        </dialog>
    }
}
