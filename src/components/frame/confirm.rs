//! The question before something that cannot be undone.

use leptos::{ev::SubmitEvent, html::Dialog, prelude::*};

use crate::{browser::form, components::served::served, text::messages::t};

#[component]
pub fn Confirm(
    dialog: NodeRef<Dialog>,
    /// The question, its consequence, and the label of the button that goes ahead.
    words: impl FnOnce() -> [String; 3],
    on_confirm: impl Fn() + 'static,
) -> impl IntoView {
    let on_submit = move |submit: SubmitEvent| {
        if form::pressed(&submit) == "yes" {
            // First, so that whatever lies beneath can close too.
            dialog.get_untracked().inspect(|dialog| dialog.close());
            on_confirm();
        }
    };
    let content = || {
        let [question, consequence, action] = words();
        view! {
            <h2 id="confirm-title">{question}</h2>
            <p>{consequence}</p>
            <button class="button primary">{t!(button_cancel)}</button>
            <button class="button" value="yes">{action}</button>
        }
        .to_html()
    };
    view! {
        <dialog node_ref=dialog aria-labelledby="confirm-title" closedby="any" tabindex="-1">
            <form role="none" method="dialog" on:submit=on_submit inner_html=served(content) />
        </dialog>
    }
}
