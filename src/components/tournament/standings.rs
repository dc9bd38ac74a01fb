//! The table of standings, and the podium at the end.

use leptos::prelude::*;
use protocol::{
    FACES,
    tournament::{Phase, Standing, View},
};

use super::page::Attending;
use crate::{
    components::{effect::derived, frame::faces::face, served::served, text::html},
    text::{cast::person_name, messages::t},
};

/// As many lines as fill a projector, in two columns. Past `FEW`, one column would not do.
const SCREENFUL: usize = 40;
const FEW: usize = 10;
/// A step of the podium has room for this many names.
const MOST_ON_A_STEP: usize = 4;

fn element(name: &str, attributes: &str, content: &str) -> String {
    ["<", name, " ", attributes, ">", content, "</", name, ">"].concat()
}

fn face_of(standing: &Standing) -> String {
    FACES.into_iter().find(|&id| id == standing.person.face).map(face).unwrap_or_default()
}

fn line(standing: &Standing, view: &View) -> String {
    let (is_own, name) = (view.you.as_ref() == Some(standing), person_name(&standing.person));
    let name = html(if is_own { t!(standings_you, player = name) } else { name });
    let cells = [
        element("td", "", &standing.rank.to_string()),
        element("th", "scope=row", &[face_of(standing), element("span", "", &name)].concat()),
        element("td", "", &standing.points.to_string()),
        element("td", "", &standing.played.to_string()),
    ];
    element("tr", if is_own { "class=own" } else { "" }, &cells.concat())
}

fn table(view: &View) -> String {
    let heads = [t!(standings_rank), t!(standings_name), t!(standings_points), t!(standings_played)];
    let head = element(
        "thead",
        "",
        &element("tr", "", &heads.map(|head| element("th", "scope=col", &html(head))).concat()),
    );
    let lines: Vec<_> = view.lines().map(|standing| line(standing, view)).collect();
    let bodies: String = lines.chunks(SCREENFUL).map(|lines| element("tbody", "", &lines.concat())).collect();
    let table = element(
        "table",
        if lines.len() > FEW { "class=many" } else { "" },
        &[element("caption", "", &html(t!(standings_title))), head, bodies].concat(),
    );
    table + &if lines.is_empty() { element("p", "", &html(t!(standings_empty))) } else { String::new() }
}

/// Those with equal points share a step.
fn podium(view: &View) -> String {
    let step = |equals: &[Standing]| {
        let names = equals
            .iter()
            .take(MOST_ON_A_STEP)
            .map(|standing| element("b", "", &(face_of(standing) + &html(person_name(&standing.person)))));
        let more = if equals.len() > MOST_ON_A_STEP { "<b>…</b>" } else { "" };
        let block = element("strong", "", &equals[0].rank.to_string())
            + " "
            + &html(t!(tournament_points, points = equals[0].points));
        element("li", "", &[&names.collect::<String>(), more, &element("div", "", &block)].concat())
    };
    let steps: String = view
        .standings
        .chunk_by(|one, other| one.rank == other.rank)
        .filter(|equals| equals[0].rank <= 3)
        .map(step)
        .collect();
    if view.phase == Phase::Over { steps } else { String::new() }
}

#[component]
pub fn Standings(attending: Attending) -> impl IntoView {
    // A screen reader would lose its place if they were written again unchanged.
    let [podium, table] = [podium, table].map(|draw| Memo::new(move |_| attending.worded(draw)));
    view! {
        <ol class="podium" aria-label=served(|| t!(standings_podium)) inner_html=derived(move || podium.get()) />
        <div class="standings" tabindex="-1" inner_html=derived(move || table.get()) />
    }
}
