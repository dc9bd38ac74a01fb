//! The table of standings, and the podium at the end.

use protocol::{
    FACES,
    tournament::{Phase, Standing, View},
};

use super::session::TournamentTable;
use crate::{
    components::{frame::faces::face, served::served},
    prelude::*,
    state::online::layout::Part,
    text::{cast::person_name, messages::t},
};

/// As many lines as fill a projector, in two columns. Past `FEW`, one column would not do.
const SCREENFUL: usize = 40;
const FEW: usize = 10;
/// A step of the podium has room for this many names.
const MOST_ON_A_STEP: usize = 4;

fn face_of(standing: &Standing) -> Html {
    FACES.into_iter().find(|&id| id == standing.person.face).map(face).unwrap_or_default()
}

fn line(standing: &Standing, view: &View) -> Html {
    let (is_own, name) = (view.you.as_ref() == Some(standing), person_name(&standing.person));
    let is_away = view.away.contains(&standing.id);
    let name = html(if is_own {
        t!(standings_you, player = name)
    } else if is_away {
        t!(standings_away, player = name)
    } else {
        name
    });
    markup!(
        r#"<tr class="{}"><td>{}</td><th scope="row">{}<span>{}</span></th><td>{}</td><td>{}</td></tr>"#,
        if is_own {
            "own"
        } else if is_away {
            "away"
        } else {
            ""
        },
        if standing.played > 0 { standing.rank.to_string() } else { "–".into() },
        face_of(standing),
        name,
        standing.points,
        standing.played,
    )
}

fn lines_table(view: &View, most: usize) -> Html {
    let heads = [t!(standings_rank), t!(standings_name), t!(standings_points), t!(standings_played)];
    let heads: Html =
        heads.into_iter().map(|head| markup!(r#"<th scope="col">{}</th>"#, html(head))).collect();
    let lines: Vec<_> = view.lines().take(most).map(|standing| line(standing, view)).collect();
    let body = |lines: &[Html]| markup!("<tbody>{}</tbody>", lines.iter().cloned().collect::<Html>());
    let table = markup!(
        r#"<table class="{}"><caption>{}</caption><thead><tr>{}</tr></thead>{}</table>"#,
        if lines.len() > FEW { "many" } else { "" },
        html(t!(standings_title)),
        heads,
        lines.chunks(SCREENFUL).map(body).collect::<Html>(),
    );
    if lines.is_empty() { table + markup!("<p>{}</p>", html(t!(standings_empty))) } else { table }
}

/// Those with one rank share a step.
fn podium(view: &View) -> Html {
    let step = |equals: &[Standing]| {
        let name = |standing: &Standing| {
            markup!("<b>{}{}</b>", face_of(standing), html(person_name(&standing.person)))
        };
        let names: Html = equals.iter().take(MOST_ON_A_STEP).map(name).collect();
        let more = if equals.len() > MOST_ON_A_STEP { markup!("<b>…</b>") } else { Html::default() };
        let points = html(t!(tournament_points, points = equals[0].points));
        markup!("<li>{}{}<div><strong>{}</strong> {}</div></li>", names, more, equals[0].rank, points)
    };
    let steps: Html = view
        .standings
        .chunk_by(|one, other| one.rank == other.rank)
        .filter(|equals| equals[0].rank <= 3 && equals[0].played > 0)
        .map(step)
        .collect();
    if view.phase == Phase::Over { steps } else { Html::default() }
}

#[component]
pub fn Standings(table: TournamentTable) -> impl IntoView {
    let view = Memo::new(move |_| table.page.read().view.clone());
    let most = Memo::new(move |_| table.page.read().most_lines());
    let podium = drawn(move || view.read().as_ref().map(podium).unwrap_or_default());
    let lines =
        drawn(move || view.read().as_ref().map(|view| lines_table(view, most.get())).unwrap_or_default());
    view! {
        <ol class="podium" aria-label=served(|| t!(standings_podium)) inner_html=podium />
        <div class="standings" tabindex="-1" {..table.part(Part::Standings)} inner_html=lines />
    }
}
