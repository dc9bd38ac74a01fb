//! `/puzzles`, with the classic game's, and each game's page of endless ones.

use engine::stock::Stock;
use rules::{Rules, Variant};

use super::{
    articles::markdown,
    shell::{island::Island, site::Site},
};
use crate::{
    components::{
        board::thumbnail::{link_card, thumbnail},
        ladder::daily_card,
    },
    games::about::Described,
    islands::{endless, puzzles},
    prelude::*,
    state::{commands::Activity, puzzles::classic::ClassicAttempt},
    text::{messages::t, words::Words},
};

pub fn content() -> Html {
    view! {
        <Island
            name=puzzles::NAME
            activity=Activity::Puzzles
            content=puzzles::island
            may_be_real=true
            is_linked=|query| matches!(ClassicAttempt::from_query(query), Ok(Some(_)))
            without_wasm=t!(no_script_puzzles)
        />
        {other_stocks(None)}
    }
    .rendered()
}

pub fn endless(game: Variant) -> Html {
    let stock = Stock::of(game).expect("the page is made for a stock");
    view! {
        <Island
            name=game.id()
            activity=Activity::Series
            games=vec![game]
            content=move |handover| endless::island(stock, handover)
            without_wasm=t!(no_script_practice)
        />
        <article inner_html=markdown::html("articles/practice", &[])></article>
        {other_stocks(Some(stock))}
    }
    .rendered()
}

fn other_stocks(own: Option<Stock>) -> impl IntoView {
    let card = |Stock { game, .. }: Stock| {
        let (href, picture) =
            (Site::current().routes().puzzles(game), game.about().picture.round().position());
        view! { <li inner_html=link_card(&href, thumbnail(picture), t!(page_practice, game = game.id()), game.twist())></li> }
    };
    view! {
        <section class="more-games" aria-labelledby="more-puzzles">
            <h2 id="more-puzzles">{t!(practice_more)}</h2>
            <ul class="link-cards"><li inner_html=daily_card(&Site::current().routes(), t!(daily_sentence))></li>{Stock::all().filter(|&stock| Some(stock) != own).map(card).collect_view()}</ul>
        </section>
    }
}
