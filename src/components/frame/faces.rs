//! The players' faces, in the board's ink: a character for each of the computer's levels, and a mark or an animal for a person.

use engine::Opponent;
use protocol::FACES;
use rules::Piece;

use crate::{prelude::*, state::play::screen::Mood};

/// On a 48-unit grid. These are whole as they are: the two marks, a fading one, and scales for "Match my level".
#[cfg(feature = "ssr")]
const SIGNS: [(&str, &str); 4] = [
    ("x", "M11 11Q25 23 37 37M36 11Q22 23 11 37"),
    ("o", "M25 10C5 9 4 38 24 38S44 12 23 10"),
    ("vanishing", "M9 9l17 17M9 39l17-17M31 31h.1M36 36h.1M41 41h.1M31 17h.1M36 12h.1M41 7h.1"),
    ("auto", "M24 7v34m-9 0h18M9 13q15-4 30 0M9 13L3 28q6 6 12 0zM39 13l-6 15q6 6 12 0z"),
];

/// By a level's id. Each leaves the same room for the eyes and the mouth of a mood.
#[cfg(feature = "ssr")]
const HEADS: [(&str, &str); 12] = [
    // An egg that is hatching.
    ("1", "M11 15C-4 55 52 55 37 15C32 0 16 0 11 15l4-2l4 3l5-4l5 4l4-3l4 2"),
    // A baby, with one curl.
    ("easy", "M25 11C0 9 0 45 24 45S48 12 22 11q-1-7 6-7"),
    // A ghost.
    ("3", "M7 45V23C7-1 41-1 41 23v22l-6-2l-5 3l-6-2l-6 2l-5-3z"),
    // At ease, in a cap.
    ("casual", "M9 18C2 54 46 54 39 18C38 0 10 0 9 18q19-2 38 0"),
    // A scholar.
    ("rulebook", "M24 2l21 7l-21 7L3 9zM11 12C-5 56 53 56 37 12M45 9v10"),
    // A monkey.
    (
        "5",
        "M24 7C2 7 3 45 24 45S46 7 24 7M8 19C-1 16-1 33 8 31M40 19C49 16 49 33 40 31M13 18q6-7 11-1q5-6 11 1",
    ),
    // A fox.
    (
        "sharp",
        "M24 46Q10 41 3 29Q9 20 8 3q8 3 11 9q5-1 10 0q3-6 11-9q-1 17 5 26Q38 41 24 46M3 29l5 1m37-1l-5 1",
    ),
    // A viking.
    ("7", "M9 18C2 54 46 54 39 18C37 3 11 3 9 18h30M11 13Q2 12 3 2q3 6 11 6M37 13q9-1 8-11q-3 6-11 6"),
    // A wizard.
    ("8", "M2 19q22-4 44 0M13 17L28 2l7 15M9 19Q7 40 24 46Q41 40 39 19"),
    // A crowned head.
    ("9", "M10 17L7 3l10 6l7-7l7 7l10-6l-3 14zM10 17C1 54 47 54 38 17"),
    // A robot.
    ("perfect", "M9 15q15-1 30 0q1 14 0 28q-15 1-30 0q-1-14 0-28M24 14V9a3 3 0 1 0-.1 0M4 24v9m40-9v9"),
    // An owl.
    (
        "master",
        "M6 3q7 7 18 6q11 1 18-6q3 14 1 25C40 51 8 51 5 28Q3 17 6 3M9 22q7-11 15-1q8-10 15 1M22 28l2 3l2-3",
    ),
];

/// By a mood's id.
#[cfg(feature = "ssr")]
const MOODS: [(&str, &str); 4] = [
    ("calm", "M17 24v3M31 24v3M19 35q5 4 10 0"),
    ("thinking", "M19 23v1M33 23v1M15 27h4M29 27h4M22 37l6-1"),
    ("pleased", "M14 27q3-6 6 0M28 27q3-6 6 0M17 34q7 11 14 0z"),
    ("beaten", "M14 23l5 3l-5 3M34 23l-5 3l5 3M18 38q2-3 4-1t4 0t4 1"),
];

/// By the ids of `protocol::FACES`.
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
    (
        "fox",
        "M24 44Q10 36 4 27Q9 20 8 4q8 3 11 9q5-1 10 0q3-6 11-9q-1 16 4 23Q38 36 24 44M14 24l6 3m14-3l-6 3M22 35h4l-2 2z",
    ),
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
pub fn Faces(#[prop(into)] levels: Vec<Opponent>) -> impl IntoView {
    let heads = HEADS.into_iter().filter(|(id, _)| levels.iter().any(|level| level.id() == *id));
    let faces = heads.chain(SIGNS).chain(MOODS).chain(ANIMALS);
    let symbol = |(id, path): (&str, &str)| {
        markup!(r#"<symbol id="face-{}" viewBox="0 0 48 48"><path d="{}"/></symbol>"#, id, path)
    };
    view! { <div hidden inner_html=markup!("<svg>{}</svg>", faces.map(symbol).collect::<Html>()) /> }
}

pub fn face(id: &str) -> Html {
    markup!(r##"<svg class="face" aria-hidden="true"><use href="#face-{}"/></svg>"##, id)
}

pub fn character(level: Opponent, mood: Mood) -> Html {
    markup!(
        r##"<svg class="face {1}" aria-hidden="true"><use href="#face-{0}"/><use href="#face-{1}"/></svg>"##,
        level.id(),
        mood.id()
    )
}

/// An animal if `id` is one's, and else the piece.
pub fn person(id: &str, piece: Piece) -> Html {
    match piece {
        _ if FACES.contains(&id) => face(id),
        Piece::X | Piece::O => face(piece.id()),
        stone => markup!(r#"<span class="face pebble {}"></span>"#, stone.id()),
    }
}

/// Dots, as many of them filled as the level's place among `levels`.
pub fn strength(level: Opponent, levels: &[Opponent]) -> Html {
    let rank = level.rank(levels);
    let dots = Html::trusted("<u></u>".repeat(rank) + &"<i></i>".repeat(levels.len() - rank));
    markup!(r#"<span class="strength" aria-hidden="true">{}</span>"#, dots)
}
