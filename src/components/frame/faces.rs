//! The players' faces, in the board's ink: one for each of the computer's levels, and a mark for a person.

use crate::prelude::*;
use engine::Opponent;

use crate::text::messages::t;

/// On a 48-unit grid, by the id of a level or a mark.
#[cfg(feature = "ssr")]
const FACES: [(&str, &str); 9] = [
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
    // Scales, for "Match my level".
    ("auto", "M24 7v34m-9 0h18M9 13q15-4 30 0M9 13L3 28q6 6 12 0zM39 13l-6 15q6 6 12 0z"),
];

/// Those of people online, by the ids of `protocol::FACES`.
#[cfg(feature = "ssr")]
const ANIMALS: [(&str, &str); 10] = [
    (
        "bear",
        "M24 10C2 10 2 43 24 43S46 10 24 10M10 18C0 12 10 1 17 11M38 18C48 12 38 1 31 11M17 23v1M31 23v1M22 30h4l-2 2v3m-3 1h6",
    ),
    (
        "cat",
        "M8 22V5l11 8h10l11-8v17C44 49 4 49 8 22M17 23v3M31 23v3M22 31l2 2l2-2M2 30l10 2M3 38l9-2M46 30l-10 2M45 38l-9-2",
    ),
    (
        "dog",
        "M14 10q10-5 20 0C48 8 48 32 39 28l-5-18M14 10C0 8 0 32 9 28l5-18M11 28C12 47 36 47 37 28M19 22v1M29 22v1M21 30h6l-3 3z",
    ),
    ("fish", "M3 24C12 7 27 9 36 22l9-8v20l-9-8C27 39 12 41 3 24M13 22v.1M20 17q4 7 0 14"),
    ("fox", FACES[5].1),
    ("frog", "M8 20C2 5 21 3 21 15h6C27 3 46 5 40 20C55 47-7 47 8 20M14 14v1M34 14v1M13 28q11 9 22 0"),
    (
        "lion",
        "M24 2l6 5l8 0l2 8l6 5l-3 7l1 8l-8 3l-4 7l-8-2l-8 2l-4-7l-8-3l1-8l-3-7l6-5l2-8h8zM24 13a11 12 0 1 0 .1 0M20 22v1M28 22v1M22 29l2 2l2-2",
    ),
    (
        "mouse",
        "M12 22C-4 18 9-2 19 14h10C39-2 52 18 36 22Q34 36 24 43Q14 36 12 22M19 25v1M29 25v1M24 36v.1M6 37l9-2M42 37l-9-2",
    ),
    (
        "panda",
        "M24 10C1 10 1 43 24 43S47 10 24 10M9 17Q3 5 15 10l-5 3M39 17Q45 5 33 10l5 3M18 22q-6 1-4 7q5 0 4-7l-2 4M30 22q6 1 4 7q-5 0-4-7l2 4M22 33h4l-2 2z",
    ),
    (
        "rabbit",
        "M16 22C7 0 22-4 22 20h4C26-4 41 0 32 22C46 34 34 45 24 45S2 34 16 22M19 30v1M29 30v1M22 36l2 2l2-2",
    ),
];

/// The drawings, once on each page that shows any.
#[cfg(feature = "ssr")]
#[component]
pub fn Faces(#[prop(optional)] is_online: bool) -> impl IntoView {
    let faces = if is_online { [&FACES[..2], &FACES[3..4], &ANIMALS].concat() } else { FACES.into() };
    let symbol = |(id, path): (&str, &str)| {
        markup!(r#"<symbol id="face-{}" viewBox="0 0 48 48"><path d="{}"/></symbol>"#, id, path)
    };
    view! { <div hidden inner_html=markup!("<svg>{}</svg>", faces.into_iter().map(symbol).collect::<Html>()) /> }
}

pub fn face(id: &str) -> Html {
    markup!(r##"<svg class="face" aria-hidden="true"><use href="#face-{}"/></svg>"##, id)
}

/// Dots, as many of them filled as the level's place among `levels`. Gives that in words too.
pub fn strength(level: Opponent, levels: &[Opponent]) -> (Html, String) {
    let rank = levels.iter().take_while(|&&other| other != level).count() + 1;
    let dots = Html::trusted("<b></b>".repeat(rank) + &"<i></i>".repeat(levels.len() - rank));
    (
        markup!(r#"<span class="strength" aria-hidden="true">{}</span>"#, dots),
        t!(opponent_strength, rank, all = levels.len()),
    )
}
