//! The latest rounds, and the mistake that is most common in them.

use leptos::prelude::*;

use super::thumbnail::Thumbnail;
use crate::{
    browser::clock,
    components::{
        effect::derived,
        text::{html, live, served_text},
    },
    state::{
        history::{
            rounds::Past,
            totals::{Rival, commonest_fault, remedy},
        },
        links::{
            fields::{round_fields, to_query},
            routes::Routes,
        },
        play::players::{Mode, Players},
        saved::player_data::PlayerData,
    },
    text::{history as words, messages::t, words::Words},
};

fn entry(past: &Past, routes: &Routes) -> Option<impl IntoView + use<>> {
    let (round, outcome) = past.replayed()?;
    let mut fields = round_fields(round);
    if let (Rival::Computer(opponent), Some(you)) = (Rival::named(&past.rival), past.you) {
        fields.extend(Players { mode: Mode::Computer, opponent, you }.fields());
    }
    let details = [round.position().name_with_board(), clock::written_date(past.at)]
        .into_iter()
        .chain(words::aside(past));
    let details = details.collect::<Vec<_>>().join(" · ");
    Some(view! {
        <li>
            <a href=[routes.analysis(round.position()), to_query(&fields)].join("?")>
                <Thumbnail position=round.position() />
                <b inner_html=html(words::result(past, outcome)) />
                <small inner_html=html([" ", &details].concat()) />
            </a>
        </li>
    })
}

#[component]
pub fn Rounds(data: Signal<PlayerData>, routes: Routes) -> impl IntoView {
    let history = Memo::new(move |_| data.read().history.clone());
    view! {
        <section aria-labelledby="rounds" hidden=move || history.read().rounds.is_empty()>
            <h2 id="rounds" inner_html=served_text(|| t!(rounds_title)) />
            <ol class="past">{move || history.read().rounds.iter().filter_map(|past| entry(past, &routes)).collect_view()}</ol>
        </section>
    }
}

#[component]
pub fn Habit(data: Signal<PlayerData>, routes: Routes) -> impl IntoView {
    let history = Memo::new(move |_| data.read().history.clone());
    let habit = Memo::new(move |_| commonest_fault(&history.read()));
    let puzzles = move || {
        let number =
            habit.get().map_or(0, |(fault, _)| data.read().puzzles.next_to_solve(Some(remedy(fault)))) + 1;
        [routes.href("/puzzles"), number.to_string()].join("?puzzle=")
    };
    view! {
        <section aria-labelledby="habit" hidden=move || habit.get().is_none()>
            <h2 id="habit" inner_html=served_text(|| t!(habit_title)) />
            <p inner_html=live(move || habit.get().map(|(fault, count)| words::habit(fault, count)).unwrap_or_default()) />
            <p><a class="button" href=derived(puzzles) inner_html=live(move || habit.get().map(|(fault, _)| words::practice(fault)).unwrap_or_default()) /></p>
        </section>
    }
}
