//! The rank of each of the computer's choices, in its circle on a large board, or else every move's chances. The circles are on empty squares, so none hides a mark.

use rules::{Grid, Variant};

use super::session::Analyzing;
use crate::{components::effect::derived, prelude::*, text::review::searched::percent};

#[component]
pub fn Labels(session: Analyzing<Variant>) -> impl IntoView {
    let labels = move || {
        let analysis = session.analysis.get();
        let (position, choices) =
            (analysis.shown().position(), analysis.choices(&session.coach.studied.read()));
        let columns = position.columns();
        let label = |(cell, figure): (usize, u32)| {
            let [x, y] = [cell % columns, cell / columns].map(|along| (1000 * along + 500) / columns);
            markup!(r#"<text x="{}e-1%" y="{}e-1%">{}</text>"#, x, y, figure)
        };
        let figures: Vec<_> = match session.coach.chances() {
            all if all.is_empty() => choices.into_iter().map(|choice| choice.place).zip(1..).collect(),
            all => all.into_iter().map(|weighed| (weighed.place, percent(weighed.worth.value()))).collect(),
        };
        let cells = figures.into_iter().map(|(place, figure)| (position.index_of(place), figure));
        markup!(
            "<svg>{}</svg>",
            cells.filter(|&(cell, _)| cell < columns * columns).map(label).collect::<Html>()
        )
    };
    view! { <div class="labels" data-chances=derived(move || session.analysis.get().shows_chances()) aria-hidden="true" inner_html=drawn(labels) /> }
}
