//! `/strategy`: the parts of it that come from the rules themselves.

use rules::{Board, Line, Mark, SquareKind, Squares};

use super::{article, diagram::BareDiagram, tree::tree};
use crate::{
    prelude::*,
    text::{board::names::square_names, lists::all_of, messages::t},
};

pub fn content() -> Html {
    let reach = |(squares, kind): (SquareKind, &str)| {
        let place = squares.squares().lowest()?;
        let lines: Vec<_> =
            Line::ALL.iter().map(|line| line.squares()).filter(|line| line.contains(place)).collect();
        let marked = lines.iter().fold(Squares::NONE, |all, &line| all | line) - place.into();
        let label = t!(diagram_reach, place, places = all_of(square_names(marked)));
        Some(view! {
            <figure>
                <BareDiagram board=Board::default().with(place, Mark::X) marked label />
                <figcaption>{t!(diagram_reach_caption, kind, lines = lines.len())}</figcaption>
            </figure>
        })
    };
    let kinds = SquareKind::STRONGEST_FIRST.into_iter().zip(["center", "corner", "edge"]);
    article::page(
        "strategy",
        &[
            ("reach", view! { <div class="figures">{kinds.map(reach).collect_view()}</div> }.rendered()),
            ("tree", tree()),
        ],
    )
}
