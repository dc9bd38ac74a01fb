//! Each of a game's ratings over time.

use engine::rating::Rating;
use rules::{Rules, Shape, Terms, Variant};

use crate::{browser::clock, prelude::*, state::saved::player_data::GameData, text::messages::t};

/// Empty if nothing is rated yet.
pub fn charts(game: Variant, held: &GameData) -> Html {
    let rounds = match game.terms() {
        Some(Terms::Board(_)) => {
            let four = game.on_terms(Terms::Board(Shape::OFFERED[0]));
            chart("four", held.ratings.on(four)) + chart("five", held.ratings.on(game))
        }
        _ => chart("rounds", held.ratings.on(game)),
    };
    rounds + chart("puzzles", &held.practice.rating)
}

/// One step for each result.
fn chart(kind: &str, rating: &Rating) -> Html {
    let Some([first, last]) = rating.span().map(|span| span.map(clock::written_date)) else {
        return Html::default();
    };
    let (course, count) = (rating.course(), rating.len());
    let (worst, best) =
        course.iter().fold((u32::MAX, 0), |(worst, best), &value| (worst.min(value), best.max(value)));
    let point = |(step, value): (usize, &u32)| format!("{step},{} ", best - value);
    let points: String = course.iter().enumerate().map(point).collect();
    let [name, story] =
        [t!(rating_kind, kind), t!(rating_chart, count, first, last, start = course[0], best)].map(html);
    let line = markup!(
        r#"<svg viewBox="0 0 {} {}" preserveAspectRatio="none" aria-hidden="true"><polyline points="{}"/></svg>"#,
        count,
        (best - worst).max(1),
        points,
    );
    markup!(
        r#"<div class="rating"><b>{}</b> <strong>{}</strong>{} <small>{}</small></div>"#,
        name,
        course[count],
        line,
        story
    )
}
