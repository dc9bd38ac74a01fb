//! The two pages of any game but the classic one: its table with its rules, and its analysis.

use leptos::prelude::*;
use rules::Rules;

use super::{Game, tip};
use crate::{
    islands::{variant, variant_review},
    pages::{
        articles::article::Link,
        shell::{island::Island, site::href},
    },
    state::{commands::Activity, conventions::Conventions},
};

pub fn game(about: &'static Game) -> String {
    let game = about.start();
    let analysis = format!("/{}/analysis", game.id());
    view! {
        <h1 class="spoken">{about.name}</h1>
        <Island
            name=game.id()
            activity=Activity::Play
            boards=vec![game.board_kind()]
            content=move |handover| variant::island(game, handover)
            without_wasm="Without it, this game can’t be played."
        />
        <article>
            <h2 id="rules">{format!("How to play {}", about.name)}</h2>
            {about.rules.iter().map(|&paragraph| view! { <p>{paragraph}</p> }).collect_view()}
            <h2 id="tips">"Tips"</h2>
            <div class="figures tips">{about.tips.iter().map(tip).collect_view()}</div>
            <p>
                "The controls and the scoring are those of the "<Link to="/">"classic game"</Link>
                ", and the "<Link to="/guide#controls">"Guide"</Link>" explains them. This game keeps a score of its own, and has its own "
                <a href=href(&analysis)>"analysis board"</a>"."
            </p>
        </article>
    }
    .to_html()
}

pub fn analysis(about: &'static Game) -> String {
    let game = about.start();
    let route = format!("/{}", game.id());
    view! {
        <h1 class="spoken">{format!("{} analysis", about.name)}</h1>
        <Island
            name=game.id()
            activity=Activity::Analysis
            boards=vec![game.board_kind()]
            content=move |handover| variant_review::island(game, handover)
            without_wasm="Without it, no move can be tried or judged."
        />
        <p class="closing">
            <a class="button" href=href(&route)>{format!("Back to {}", about.name)}</a>
        </p>
    }
    .to_html()
}
