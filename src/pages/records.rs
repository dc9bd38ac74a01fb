//! The dialogs for pasting and exporting a game, on any analysis page.

use rules::Variant;

use super::shell::site::Site;
use crate::{
    islands::records::{ID, island},
    prelude::*,
    text::messages::t,
};

#[component]
pub fn Records(game: Variant) -> impl IntoView {
    let site = Site::current();
    let [script, wasm] = site.program(ID);
    view! {
        <div id=ID data-game=game.setup() data-script=script data-wasm=wasm data-loading=t!(paste_loading) data-failure=t!(paste_not_loaded)>
            {island(game, site.routes())}
        </div>
        {site.client_file("load-records.js").map(|src| view! { <script defer src=src></script> })}
    }
}
