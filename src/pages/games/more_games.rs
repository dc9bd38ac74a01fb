//! The cards under the front page's table.

use rules::Variant;

use crate::{
    components::board::thumbnail::thumbnail,
    games::about::Described,
    pages::shell::site::Site,
    prelude::*,
    state::conventions::Conventions,
    text::{messages::t, words::Words},
};

#[component]
pub fn MoreGames() -> impl IntoView {
    let routes = Site::current().routes();
    let card = |href: String, picture: Html, name: String, sentence: String| {
        let words = view! { <b>{name}</b>" "<small>{sentence}</small> }.rendered();
        view! { <li><a href=href inner_html=picture + words></a></li> }
    };
    let game = |game: Variant| {
        let position = game.about().picture.round().position();
        card(routes.game(game), thumbnail(position), game.name(), position.twist())
    };
    let calendar = view! {
        <svg class="thumbnail" viewBox="0 0 64 64" aria-hidden="true">
            <path class="o" d="M8 12h48v46H8zM8 24h48M20 5v12M44 5v12" />
            <path class="x" d="M24 33l16 16m0-16L24 49" />
        </svg>
    };
    view! {
        <section class="more-games" aria-labelledby="more-games">
            <h2 id="more-games">{t!(more_games)}</h2>
            <ul class="link-cards">
                {card(routes.href("/daily"), calendar.rendered(), t!(page_daily), t!(daily_sentence))}
                {Variant::all().filter(|game| game.key_part().is_some()).map(game).collect_view()}
            </ul>
        </section>
    }
}
