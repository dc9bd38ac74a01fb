//! `/embed` and `/embed/GAME`: a game's own table, of which `style/embedded.css` shows only a part.

use rules::Variant;

use super::{games::variant, play, shell::site::Site};
use crate::{prelude::*, state::conventions::Conventions, text::messages::t};

pub fn content(game: Variant) -> Html {
    let table = if game.key_part().is_some() { variant::table(game) } else { play::table() };
    let way_out = view! {
        <a class="whole-site" target="_blank" href=Site::current().routes().game(game)>
            {t!(site_name)}<span class="spoken">" "{t!(embed_new_tab)}</span>
        </a>
    };
    table + way_out.rendered()
}
