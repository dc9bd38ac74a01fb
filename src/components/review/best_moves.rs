//! The engine's best few moves, each a button that tries it.

use engine::FEW;
use rules::{Grid, Variant};

use super::coach::Coach;
use crate::{
    components::{
        effect::derived,
        served::served,
        text::{live, served_text},
    },
    prelude::*,
    state::{commands::ReviewCommand, conventions::Conventions, review::judgement::Tag},
    text::{board::BoardWords, messages::t, review::searched::outlook},
};

#[component]
pub fn BestMoves(coach: Coach<Variant>) -> impl IntoView {
    let best = Memo::new(move |_| {
        let position = coach.analysis.get().shown().position();
        let moves = coach.analysis.get().listed(&coach.review.read()).into_iter();
        moves
            .map(|best| {
                (
                    position.index_of(best.place),
                    position.short_name(best.place),
                    outlook(best.worth, position),
                )
            })
            .collect::<Vec<_>>()
    });
    let slot = move |rank: usize| {
        let entry = move || best.read().get(rank).cloned();
        let on_click =
            move |_| _ = untrack(entry).map(|(cell, ..)| coach.controller.run(ReviewCommand::Try(cell)));
        view! {
            <li class:unused=move || entry().is_none()>
                <button type="button" on:click=on_click>
                    <b inner_html=live(move || entry().unwrap_or_default().1) />
                    <span inner_html=live(move || format!(" {}", entry().unwrap_or_default().2)) />
                </button>
            </li>
        }
    };
    let is_judged = move || {
        let analysis = coach.analysis.get();
        analysis.round().position().is_long() && analysis.next_judgement(&coach.review.read()).is_some()
    };
    let key = || {
        [Tag::Played, Tag::Better]
            .map(Tag::id)
            .into_iter()
            .map(|tag| markup!(r#"<span class="{}">{}</span>"#, tag, html(t!(value_tag, tag))))
            .collect::<Html>()
    };
    view! {
        <section class="best-moves" aria-labelledby="best-moves-title">
            <h2 id="best-moves-title" inner_html=served_text(|| t!(best_moves)) />
            <p class="key" aria-hidden="true" hidden=derived(move || !is_judged()) inner_html=served(key) />
            <ol>{(0..FEW).map(slot).collect_view()}</ol>
        </section>
    }
}
