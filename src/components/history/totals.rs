//! Each game's totals, as a chart with a table behind it, and its ladder of opponents.

use engine::Opponent;
use leptos::prelude::*;
use rules::{Rules, Variant};

use crate::{
    state::{
        history::totals::{Rival, Rung, ladder, totals},
        links::routes::Routes,
        saved::player_data::{GameData, PlayerData},
    },
    text::{games::plain_name, history as words, play::table::opponent_name},
};

type Row = (Rival, [u32; 3]);

#[component]
pub fn Totals(data: Signal<PlayerData>, routes: Routes) -> impl IntoView {
    move || data.read().games().filter_map(|(game, held)| card(game, &held, &routes)).collect_view()
}

/// Nothing for a game that has not been played.
fn card(game: Variant, held: &GameData, routes: &Routes) -> Option<impl IntoView + use<>> {
    let (rows, rungs, score) = (totals(game, held), ladder(game, &held.results), held.score);
    let rung = |&(opponent, rung)| {
        view! {
            <li class=words::rung_name(rung)>
                <b inner_html=opponent_name(opponent) />
                <small inner_html=[" ", words::rung_name(rung)].concat() />
            </li>
        }
    };
    let challenge = |&(opponent, _): &(Opponent, Rung)| {
        view! { <a class="button" href=[&*routes.game(game), opponent.id()].join("?vs=") inner_html=words::challenge(game, opponent) /> }
    };
    (!rows.is_empty() || [score.x, score.o, score.draws] != [0; 3]).then(|| {
        view! {
            <section class="totals" aria-labelledby=game.id()>
                <h2 id=game.id() inner_html=plain_name(game) />
                <p inner_html=words::whole_score(score) />
                {(!rows.is_empty()).then(|| chart(&rows))}
                <ol class="ladder" aria-label="Ladder">{rungs.iter().map(rung).collect_view()}</ol>
                {rungs.iter().find(|(_, rung)| *rung == Rung::Next).map(challenge)}
            </section>
        }
    })
}

fn chart(rows: &[Row]) -> impl IntoView + use<> {
    let bar = |&(rival, counts): &Row| {
        let [wins, draws, losses] = counts.map(u64::from);
        let part = |class: &'static str, from: u64, to: u64| view! { <path class=class d=format!("M{from} 0H{to}v1H{from}z") /> };
        view! {
            <div>
                <b inner_html=words::rival_name(rival) />
                <small inner_html=words::counts(counts) />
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
                <th scope="row" inner_html=words::rival_name(rival) />
                {counts.into_iter().map(|count| view! { <td inner_html=count.to_string() /> }).collect_view()}
            </tr>
        }
    };
    let heading = |name: &'static str| view! { <th scope="col" inner_html=name /> };
    view! {
        <div class="bars" role="img" aria-label="Wins, draws and losses by opponent. The table below has the same numbers.">
            {rows.iter().map(bar).collect_view()}
        </div>
        <details>
            <summary>"As a table"</summary>
            <table>
                <thead><tr>{["Opponent", "Won", "Drawn", "Lost"].into_iter().map(heading).collect_view()}</tr></thead>
                <tbody>{rows.iter().map(line).collect_view()}</tbody>
            </table>
        </details>
    }
}
