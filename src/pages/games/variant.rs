//! The two pages of any game but the classic one: its table with its rules, and its analysis.

use rules::{Rules, Variant};

use super::ladder::Ladder;
use crate::{
    games::about::Described,
    islands::{variant, variant_review},
    pages::{
        articles::{diagram, markdown},
        records::Records,
        shell::{island::Island, site::Site},
    },
    prelude::*,
    state::{commands::Activity, conventions::Conventions},
    text::{messages::t, words::Words},
};

pub fn game(game: Variant) -> Html {
    let tips = view! { <div class="figures tips">{game.about().tips.iter().map(diagram::figure).collect_view()}</div> };
    let slots = [("tips", tips.rendered()), ("analysis", html(Site::current().routes().analysis(game)))];
    let heading = view! { <h2 id="rules">{t!(game_how_to_play, game = game.name())}</h2> }.rendered();
    let rules = markdown::html(&format!("games/{}", game.id()), &[]);
    let below = view! {
        <Ladder game />
        <article inner_html=heading + rules + markdown::html("articles/game", &slots)></article>
    };
    table(game) + below.rendered()
}

pub fn table(game: Variant) -> Html {
    view! {
        <Island
            name=game.id()
            activity=Activity::Play
            games=vec![game]
            levels=game.ladder().levels
            content=move |handover| variant::island(game, handover)
            without_wasm=t!(no_script_game)
        />
    }
    .rendered()
}

pub fn analysis(game: Variant) -> Html {
    view! {
        <Island
            name=game.id()
            activity=Activity::Analysis
            games=vec![game]
            content=move |handover| variant_review::island(game, handover)
            without_wasm=t!(no_script_review)
        />
        <Records game />
        <p class="closing">
            <a class="button" href=Site::current().routes().game(game)>{t!(game_back, game = game.name())}</a>
        </p>
    }
    .rendered()
}
