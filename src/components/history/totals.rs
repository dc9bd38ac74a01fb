//! Each game's totals, as a chart with a table behind it, and its ladder of opponents.

use rules::{Rules, Variant};

use super::ratings;
use crate::{
    components::ladder::rungs,
    prelude::*,
    state::{
        history::{rounds::Rival, totals::totals},
        links::routes::Routes,
        saved::player_data::{GameData, PlayerData},
    },
    text::{history as words, messages::t, words::Words},
};

type Row = (Rival, [u32; 3]);

#[component]
pub fn Totals(data: Signal<PlayerData>, routes: Routes) -> impl IntoView {
    move || data.read().games().filter_map(|(game, held)| card(game, &held, &routes)).collect_view()
}

/// Nothing for a game that has not been played.
fn card(game: Variant, held: &GameData, routes: &Routes) -> Option<impl IntoView + use<>> {
    let (rows, score) = (totals(game, held), held.score);
    let ratings = ratings::charts(game, held);
    // Online rounds are not in the score.
    let has_a_score = [score.x, score.o, score.draws] != [0; 3];
    (!rows.is_empty() || has_a_score || !ratings.is_empty()).then(|| {
        view! {
            <section class="totals" aria-labelledby=game.id()>
                <h2 id=game.id() inner_html=html(game.name()) />
                <p hidden=!has_a_score inner_html=html(words::whole_score(game, score)) />
                <div inner_html=ratings />
                {(!rows.is_empty()).then(|| chart(game, &rows))}
                <div inner_html=rungs(game, &held.results, routes) />
            </section>
        }
    })
}

fn chart(game: Variant, rows: &[Row]) -> impl IntoView + use<> {
    let bar = |&(rival, counts): &Row| {
        let [wins, draws, losses] = counts.map(u64::from);
        let part = |class: &'static str, from: u64, to: u64| view! { <path class=class d=format!("M{from} 0H{to}v1H{from}z") /> };
        view! {
            <div>
                <b inner_html=html(words::rival_name(game, rival)) />
                <small inner_html=html(words::counts(counts)) />
                <svg viewBox=format!("0 0 {} 1", wins + draws + losses) preserveAspectRatio="none">
                    {part("wins", 0, wins)}
                    {part("draws", wins, wins + draws)}
                    {part("losses", wins + draws, wins + draws + losses)}
                </svg>
            </div>
        }
    };
    let line = |&(rival, counts): &Row| {
        view! {
            <tr>
                <th scope="row" inner_html=html(words::rival_name(game, rival)) />
                {counts.into_iter().map(|count| view! { <td inner_html=html(count.to_string()) /> }).collect_view()}
            </tr>
        }
    };
    let heading = |name: String| view! { <th scope="col" inner_html=html(name) /> };
    view! {
        <div class="bars" role="img" aria-label=t!(totals_chart)>
            {rows.iter().map(bar).collect_view()}
        </div>
        <details>
            <summary inner_html=html(t!(totals_table)) />
            <table>
                <thead><tr>{[t!(score_opponent), t!(score_won), t!(score_drawn), t!(score_lost)].into_iter().map(heading).collect_view()}</tr></thead>
                <tbody>{rows.iter().map(line).collect_view()}</tbody>
            </table>
        </details>
    }
}
