//! Shows a link or a result that the browser would not copy.

use leptos::prelude::*;

use crate::browser::share::BY_HAND_ID;

#[component]
pub fn CopyDialog() -> impl IntoView {
    view! {
        <dialog id=BY_HAND_ID aria-labelledby="copy-title" closedby="any" tabindex="-1">
            <form role="none" method="dialog">
                <div class="title">
                    <h2 id="copy-title">"Copy this"</h2>
                    <button class="button primary">"Done"</button>
                </div>
                <label class="field">
                    "The browser wouldn’t copy it, so it is selected for you to copy."
                    <textarea readonly rows="4" translate="no"></textarea>
                </label>
            </form>
        </dialog>
    }
}
