//! `/games`: every game, with a picture and a sentence.

use leptos::prelude::*;
use rules::{Classic, Round, Rules};

use super::{catalog::ALL, game::Game, picture::Picture};
use crate::{
    pages::{articles::diagram::Diagram, shell::site::href},
    state::links::query::play_moves,
    text::play::table::reading,
};

pub fn content() -> String {
    let classic = play_moves(Round::<Classic>::default(), "52137").expect("the moves are legal").position();
    let classic = view! { <Diagram board=classic.board() label=reading(classic) /> }.to_html();
    let variant = |game: &Game| {
        let round = game.picture.round();
        let picture = view! { <Picture round label=reading(round.position()) /> }.to_html();
        card(&format!("/{}", round.position().id()), game.name, game.sentence, picture)
    };
    view! {
        <article class="gallery">
            <h1>"Games"</h1>
            <p class="lead">"Play each against the computer, or with a friend."</p>
            <ul>
                {card("/", "Classic", "Three in a row on three by three. Learn never to lose.", classic)}
                {ALL.into_iter().map(variant).collect_view()}
            </ul>
            <p>"Or find today’s forced win in the "<a href=href("/daily")>"daily puzzle"</a>"."</p>
        </article>
    }
    .to_html()
}

fn card(route: &str, name: &'static str, sentence: &'static str, picture: String) -> impl IntoView + use<> {
    view! {
        <li>
            <h2><a href=href(route)>{name}</a></h2>
            <p>{sentence}</p>
            <div inner_html=picture></div>
        </li>
    }
}
