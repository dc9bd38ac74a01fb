//! The rank of each of the computer's choices, in its circle on a large board. The circles are on empty squares, so none hides a mark.

use rules::{Grid, Variant};

use super::session::Analyzing;
use crate::prelude::*;

#[component]
pub fn Labels(session: Analyzing<Variant>) -> impl IntoView {
    let labels = move || {
        let analysis = session.analysis.get();
        let (position, choices) =
            (analysis.shown().position(), analysis.choices(&session.coach.review.read()));
        let columns = position.columns();
        let label = |(cell, rank): (usize, usize)| {
            let [x, y] = [cell % columns, cell / columns].map(|along| (1000 * along + 500) / columns);
            markup!(r#"<text x="{}e-1%" y="{}e-1%">{}</text>"#, x, y, rank)
        };
        let cells = choices.into_iter().map(|choice| position.index_of(choice.place));
        markup!(
            "<svg>{}</svg>",
            cells.zip(1..).filter(|&(cell, _)| cell < columns * columns).map(label).collect::<Html>()
        )
    };
    view! { <div class="labels" aria-hidden="true" inner_html=drawn(labels) /> }
}
