//! The ladder under a game's table. `client/startup/ladder.js` loads its wasm.

use rules::Variant;

use crate::{
    islands::ladder::{ID, island},
    pages::shell::site::Site,
    prelude::*,
};

#[component]
pub fn Ladder(game: Variant) -> impl IntoView {
    let site = Site::current();
    let [script, wasm] = site.program(ID);
    view! {
        <section id=ID aria-labelledby="ladder-title" data-game=game.setup() data-script=script data-wasm=wasm>
            {island(game, site.routes())}
        </section>
    }
}
