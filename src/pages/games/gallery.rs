//! `/games`: every game, with a picture and a sentence.

use rules::Variant;

use crate::{
    games::about::Described,
    pages::{
        articles::{diagram::Diagram, markdown},
        shell::site::Site,
    },
    prelude::*,
    text::{play::table::reading, words::Words},
};

pub fn content() -> Html {
    let card = |game: Variant| {
        let about = game.about();
        let position = about.picture.round().position();
        view! {
            <li>
                <h2><a href=Site::current().routes().game(game)>{game.name()}</a></h2>
                <p>{about.sentence}</p>
                <div><Diagram position label=reading(position) /></div>
            </li>
        }
    };
    let cards = view! { <ul>{Variant::all().map(card).collect_view()}</ul> }.rendered();
    view! { <article class="gallery" inner_html=markdown::html("articles/games", &[("cards", cards)])></article> }.rendered()
}
