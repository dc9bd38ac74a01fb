//! Shows a link or a result that the browser would not copy.

use crate::{
    browser::share::BY_HAND_ID,
    components::frame::dialogs::{modal, title},
    prelude::*,
    text::messages::t,
};

#[component]
pub fn CopyDialog() -> impl IntoView {
    let field = view! { <label class="field">{t!(copy_by_hand)}<textarea readonly rows="4" translate="no"></textarea></label> };
    let content = title(BY_HAND_ID, t!(copy_title), t!(button_done)) + field.rendered();
    view! { <dialog {..modal(BY_HAND_ID)}><form role="none" method="dialog" inner_html=content></form></dialog> }
}
