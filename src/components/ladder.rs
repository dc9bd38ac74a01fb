//! The opponents with their stamps, and the card of the daily puzzle.

use engine::Opponent;
use rules::Variant;

use super::{board::thumbnail::link_card, frame::faces::character};
use crate::{
    prelude::*,
    state::{
        links::routes::Routes,
        play::{
            ladder::{Rung, ladder},
            results::Results,
            screen::Mood,
        },
    },
    text::{history as words, messages::t},
};

/// With the way to whoever is next.
pub fn rungs(game: Variant, results: &Results, routes: &Routes) -> Html {
    let rungs = ladder(game, results);
    let rung = |&(opponent, rung): &(Opponent, Rung)| {
        let (id, mood) = (words::rung_id(rung), if rung == Rung::Beaten { Mood::Beaten } else { Mood::Calm });
        let [name, standing] = [t!(opponent, opponent), t!(ladder_rung, rung = id)].map(html);
        markup!(
            r#"<li class="{}">{}<b>{}</b> <small>{}</small></li>"#,
            id,
            character(opponent, mood),
            name,
            standing
        )
    };
    let next = match rungs.iter().find(|(_, rung)| *rung == Rung::Next) {
        Some(&(opponent, _)) => {
            let challenge = html(words::challenge(game, opponent));
            markup!(
                r#"<a class="button" href="{}?vs={}">{}</a>"#,
                routes.game(game),
                opponent.id(),
                challenge
            )
        }
        None => markup!("<p>{}</p>", html(t!(ladder_topped))),
    };
    markup!(
        r#"<ol class="ladder" aria-label="{}">{}</ol>{}"#,
        t!(ladder),
        rungs.iter().map(rung).collect::<Html>(),
        next
    )
}

/// For a list of `link-cards`.
pub fn daily_card(routes: &Routes, details: String) -> Html {
    const CALENDAR: &str = concat!(
        r#"<svg class="thumbnail" viewBox="0 0 64 64" aria-hidden="true">"#,
        r#"<path class="o" d="M8 12h48v46H8zM8 24h48M20 5v12M44 5v12"/><path class="x" d="M24 33l16 16m0-16L24 49"/></svg>"#
    );
    link_card(&routes.href("/daily"), Html::trusted(CALENDAR), t!(page_daily), details)
}
