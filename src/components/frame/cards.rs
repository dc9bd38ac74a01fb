//! The scoreboard of any two players: a card for each, and what they share between them.

use rules::Mark;

use super::counts::{Count, counts};
use crate::{
    components::{effect::derived, served::served},
    prelude::*,
    text::messages::t,
};

pub struct Card {
    pub face: Html,
    pub name: String,
    pub wins: Count,
    pub has_the_turn: bool,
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
            let Card { face, name, .. } = card(mark);
            markup!("{}<b>{}</b>", face, html(name))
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
