//! The scoreboard of any two players: a card for each, and what they share between them.

use rules::{Mark, Piece};

use super::counts::{Count, counts};
use crate::{
    components::{effect::derived, served::served},
    prelude::*,
    text::messages::t,
};

pub struct Card {
    pub face: Html,
    pub piece: Piece,
    pub name: String,
    pub wins: Count,
    pub has_the_turn: bool,
}

/// A card keeps its player from round to round, so this says which stones they have now.
fn color(piece: Piece) -> Html {
    match piece {
        Piece::Black | Piece::White => {
            let (id, name) = (piece.id(), html(t!(side, mark = piece.id())));
            markup!(r#"<i class="pebble {}"><span class="spoken"> {}</span></i>"#, id, name)
        }
        _ => Html::default(),
    }
}

#[component]
pub fn Cards(
    card: impl Fn(Mark) -> Card + Copy + Send + Sync + 'static,
    between: impl Fn() -> Vec<Count> + Send + Sync + 'static,
    /// Buttons, which the CSS lays over them.
    controls: impl IntoView,
) -> impl IntoView {
    let of = move |mark: Mark| {
        let who = move || {
            let Card { face, piece, name, .. } = card(mark);
            markup!("{}<b>{}</b>{}", face, html(name), color(piece))
        };
        view! {
            <div class=served(|| ["card", mark.id()].join(" ")) aria-current=derived(move || card(mark).has_the_turn.to_string())>
                <span class="contents" inner_html=drawn(who) />
                {counts(move || vec![card(mark).wins])}
            </div>
        }
    };
    view! {
        <section class="cards" aria-label=served(|| t!(score))>
            {of(Mark::X)}
            {counts(between)}
            {of(Mark::O)}
            {controls}
        </section>
    }
}
