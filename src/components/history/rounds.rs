//! The latest rounds, and the mistake that is most common in them.

use crate::{
    browser::clock,
    components::{
        board::thumbnail::{link_card, thumbnail},
        effect::derived,
        text::{live, served_text},
    },
    prelude::*,
    state::{
        history::{
            rounds::{Past, Rival},
            totals::{commonest_fault, remedy},
        },
        links::{
            fields::{OffBoard, match_field, to_query},
            routes::Routes,
            table_links::{review_query, round_query},
        },
        play::{
            players::{Mode, Players},
            table::Table,
        },
        saved::player_data::PlayerData,
    },
    text::{history as words, messages::t, words::Words},
};

/// The rest are folded away, so that the totals are within reach.
const LATEST: usize = 6;

fn entry(past: &Past, routes: &Routes) -> Option<Html> {
    let (round, outcome) = past.replayed()?;
    let players = match (Rival::named(&past.rival), past.you) {
        (Rival::Computer(opponent), Some(you)) => Players { opponent, you, ..Players::default() },
        _ => Players { mode: Mode::Human, ..Players::default() },
    };
    let query = match past.classic() {
        Some(classic) => review_query(&Table::linked(classic, players)),
        None => round_query(&Table::linked(round, players)),
    };
    let more = [
        OffBoard::of(past.resigned, past.was_late, past.was_agreed).map(OffBoard::field),
        match_field(past.match_key()),
    ];
    let query = more.into_iter().flatten().fold(query, |query, field| [query, to_query(&[field])].join("&"));
    let details = [round.position().name_with_board(), clock::written_date(past.at)]
        .into_iter()
        .chain(words::aside(past));
    let details = details.collect::<Vec<_>>().join(" · ");
    let href = [routes.analysis(round.position()), query].join("?");
    Some(markup!(
        "<li>{}</li>",
        link_card(
            &href,
            thumbnail(round.position()),
            words::result(past, round.position(), outcome),
            details
        )
    ))
}

#[component]
pub fn Rounds(data: Signal<PlayerData>, routes: Routes) -> impl IntoView {
    let history = Memo::new(move |_| data.read().history.clone());
    let list = move |from: usize, most: usize| {
        let routes = routes.clone();
        let entries = move || {
            history
                .read()
                .rounds
                .iter()
                .skip(from)
                .take(most)
                .filter_map(|past| entry(past, &routes))
                .collect::<Html>()
        };
        view! { <ol class="link-cards past" inner_html=drawn(entries) /> }
    };
    view! {
        <section aria-labelledby="rounds" hidden=move || history.read().rounds.is_empty()>
            <h2 id="rounds" inner_html=served_text(|| t!(rounds_title)) />
            {list(0, LATEST)}
            <details hidden=move || history.read().rounds.get(LATEST).is_none()>
                <summary inner_html=served_text(|| t!(rounds_earlier)) />
                {list(LATEST, usize::MAX)}
            </details>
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
