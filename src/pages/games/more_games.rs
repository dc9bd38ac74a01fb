//! The cards under the front page's table.

use rules::Variant;

use crate::{
    components::board::thumbnail::{link_card, thumbnail},
    games::about::Described,
    pages::shell::site::Site,
    prelude::*,
    state::conventions::Conventions,
    text::{messages::t, words::Words},
};

#[component]
pub fn MoreGames() -> impl IntoView {
    let routes = Site::current().routes();
    let game = |game: Variant| {
        let position = game.about().picture.round().position();
        view! { <li inner_html=link_card(&routes.game(game), thumbnail(position), game.name(), position.twist())></li> }
    };
    view! {
        <section class="more-games" aria-labelledby="more-games">
            <h2 id="more-games">{t!(more_games)}</h2>
            <ul class="link-cards">
                {Variant::all().filter(|game| game.key_part().is_some()).map(game).collect_view()}
            </ul>
        </section>
    }
}
