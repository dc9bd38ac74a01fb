//! The players' faces, in the board's ink: one for each of the computer's levels, and a mark for a person.

use engine::Opponent;
#[cfg(feature = "ssr")]
use leptos::prelude::*;

use crate::text::messages::t;

/// On a 48-unit grid, by the id of a level or a mark.
#[cfg(feature = "ssr")]
const FACES: [(&str, &str); 8] = [
    ("x", "M11 11Q25 23 37 37M36 11Q22 23 11 37"),
    ("o", "M25 10C5 9 4 38 24 38S44 12 23 10"),
    // A baby, with one curl.
    ("easy", "M25 10C1 8 1 43 24 43S47 11 22 10q-1-6 5-6M17 24v2M31 24v2M19 32q5 7 10 0z"),
    // At ease, in a cap.
    ("casual", "M9 21C6 50 42 50 39 21C38 2 10 2 9 21q19-2 37 0M15 28q3 2 6 0m6 0q3 2 6 0M20 36q6 2 10-2"),
    // A scholar, in glasses.
    (
        "rulebook",
        "M24 3l21 7l-21 7L3 10zM10 13C0 53 48 53 38 13M17 22a5 5 0 1 0 .1 0M31 22a5 5 0 1 0 .1 0M22 27h4M21 37h6",
    ),
    // A fox.
    (
        "sharp",
        "M24 44Q10 36 4 27Q9 20 8 4q8 3 11 9q5-1 10 0q3-6 11-9q-1 16 4 23Q38 36 24 44M14 24l6 3m14-3l-6 3M22 35h4l-2 2z",
    ),
    // A robot.
    (
        "perfect",
        "M10 15q14-1 28 0q1 14 0 27q-14 1-28 0q-1-13 0-27M24 14V9a3 3 0 1 0-.1 0M5 24v9m38-9v9M18 23v4m12-4v4M17 35h14",
    ),
    // An owl.
    (
        "master",
        "M7 5q7 6 17 5q10 1 17-5q3 13 1 23C39 49 9 49 6 28Q4 18 7 5M17 17a6 6 0 1 0 .1 0M31 17a6 6 0 1 0 .1 0M17 23v.1M31 23v.1M21 32l3 5l3-5",
    ),
];

/// The drawings, once on each page that shows any.
#[cfg(feature = "ssr")]
#[component]
pub fn Faces() -> impl IntoView {
    let symbol =
        |(id, path)| format!(r#"<symbol id="face-{id}" viewBox="0 0 48 48"><path d="{path}"/></symbol>"#);
    view! { <div hidden inner_html=format!("<svg>{}</svg>", FACES.map(symbol).concat()) /> }
}

/// As `inner_html`.
pub fn face(id: &str) -> String {
    [r##"<svg class="face" aria-hidden="true"><use href="#face-"##, id, r#""/></svg>"#].concat()
}

/// Dots, as many of them filled as the level's place among `levels`. Gives that in words too.
pub fn strength(level: Opponent, levels: &[Opponent]) -> (String, String) {
    let rank = levels.iter().take_while(|&&other| other != level).count() + 1;
    let dots = "<b></b>".repeat(rank) + &"<i></i>".repeat(levels.len() - rank);
    (
        format!(r#"<span class="strength" aria-hidden="true">{dots}</span>"#),
        t!(opponent_strength, rank, all = levels.len()),
    )
}
