//! A game's link, and the frame that puts it on another site. `client/startup/share-dialog.js` fills them in.

use rules::Variant;

use super::site::Site;
use crate::{
    browser::dialog::SHARE_ID,
    components::frame::dialogs::{modal, title},
    prelude::*,
    text::{messages::t, words::Words},
};

#[component]
pub fn ShareDialog(game: Variant) -> impl IntoView {
    let routes = Site::current().routes();
    let field = |(label, rows, path, frame_title): (String, u8, String, Option<String>)| {
        view! {
            <label class="field">{label.clone()}<textarea readonly rows=rows dir="ltr" translate="no" data-path=path data-title=frame_title></textarea></label>
            <button class="button" type="button">{t!(export_copy)}<span class="spoken">" "{label}</span></button>
        }
    };
    let fields = [
        (t!(export_link), 2, routes.game(game), None),
        (t!(embed_code), 5, routes.embedded(game), Some(t!(embed_title, game = game.name()))),
    ];
    let outcome = view! { <p role="alert" data-copied=t!(export_copied) data-failed=t!(copy_by_hand)></p> };
    let content = title(SHARE_ID, t!(button_invite), t!(button_done))
        + fields.map(field).collect_view().rendered()
        + outcome.rendered();
    view! { <dialog {..modal(SHARE_ID)}><form role="none" method="dialog" inner_html=content></form></dialog> }
}
