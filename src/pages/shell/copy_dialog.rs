//! Shows a link or a result that the browser would not copy.

use leptos::prelude::*;

use crate::{browser::share::BY_HAND_ID, text::messages::t};

#[component]
pub fn CopyDialog() -> impl IntoView {
    view! {
        <dialog id=BY_HAND_ID aria-labelledby="copy-title" closedby="any" tabindex="-1">
            <form role="none" method="dialog">
                <div class="title">
                    <h2 id="copy-title">{t!(copy_title)}</h2>
                    <button class="button primary">{t!(button_done)}</button>
                </div>
                <label class="field">
                    {t!(copy_by_hand)}
                    <textarea readonly rows="4" translate="no"></textarea>
                </label>
            </form>
        </dialog>
    }
}
