//! A word or a number for each circle on a large board. Screen readers get the same in the squares' names.

use rules::{Grid, Variant};

use super::session::Analyzing;
use crate::{prelude::*, state::review::judgement::Tag, text::messages::t};

#[component]
pub fn Labels(session: Analyzing<Variant>) -> impl IntoView {
    let labels = move || {
        let (analysis, values) = (session.analysis.get(), session.values.get());
        let position = analysis.shown().position();
        let columns = position.columns();
        let label = |cell: usize, class: &str, text: String| {
            let [x, y] = [cell % columns, cell / columns].map(|along| (1000 * along + 500) / columns);
            // A word at the board's side would run off it.
            let side = if cell.is_multiple_of(columns) {
                "left"
            } else if cell % columns + 1 == columns {
                "right"
            } else {
                ""
            };
            markup!(r#"<text class="{} {}" x="{}e-1%" y="{}e-1%">{}</text>"#, class, side, x, y, html(text))
        };
        let tagged = |tag| values.iter().position(|value| value.tag == Some(tag));
        let mut all = Html::default();
        if let [Some(played), Some(better)] = [Tag::Played, Tag::Better].map(tagged) {
            // The upper one has its word above it and the lower one below, so they never meet.
            for (cell, tag) in [(played, Tag::Played), (better, Tag::Better)] {
                all += label(
                    cell,
                    if cell == played.min(better) { "above" } else { "below" },
                    t!(value_tag, tag = tag.id()),
                );
            }
        } else {
            for (choice, rank) in analysis.choices(&session.coach.review.read()).into_iter().zip(1_u32..) {
                all += label(position.index_of(choice.place), "rank", rank.to_string());
            }
        }
        if let (Some(cell), Some(number)) = (session.pointed_cell(), session.pointed.get()) {
            all += label(cell, "above", t!(moves_number, number));
        }
        markup!("<svg>{}</svg>", all)
    };
    view! { <div class="labels" aria-hidden="true" inner_html=drawn(labels) /> }
}
