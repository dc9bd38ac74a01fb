//! The question before something that cannot be undone.

use leptos::{ev::SubmitEvent, html::Dialog, prelude::*};

use crate::{browser::form, components::served::served};

#[component]
pub fn Confirm(
    dialog: NodeRef<Dialog>,
    question: &'static str,
    consequence: &'static str,
    /// The label of the button that goes ahead.
    action: &'static str,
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
        view! {
            <h2 id="confirm-title">{question}</h2>
            <p>{consequence}</p>
            <button class="button primary">"Cancel"</button>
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
