//! A board in a few paths, as 200 whole drawings would be thousands of elements.

use leptos::prelude::*;
use rules::{Grid, Mark, Rules, Variant};

/// The board's side, in SVG units. Most sizes divide it.
const SIDE: usize = 2520;

fn rules(columns: usize) -> String {
    (1..columns).map(|line| line * SIDE / columns).map(|at| format!("M{at} 0v{SIDE}M0 {at}h{SIDE}")).collect()
}

fn marks<B: Grid>(board: B, mark: Mark) -> String {
    let (cell, reach) = (SIDE / board.columns(), SIDE / board.columns() * 2 / 7);
    let draw = |index: usize| {
        let [x, y] =
            [index % board.columns(), index / board.columns()].map(|along| along * cell + cell / 2 - reach);
        match mark {
            Mark::X => format!("M{x} {y}l{0} {0}m0-{0}l-{0} {0}", 2 * reach),
            Mark::O => format!("M{} {y}a{reach} {reach} 0 1 0 1 0", x + reach),
        }
    };
    board
        .places()
        .filter(|&place| board.mark_on(place) == Some(mark))
        .map(|place| draw(board.index_of(place)))
        .collect()
}

#[component]
pub fn Thumbnail(position: Variant) -> impl IntoView {
    let size = if position.columns() > 6 { "fine" } else { "" };
    let mut paths = vec![("rules", rules(position.columns()))];
    paths.extend(Mark::BOTH.map(|mark| (mark.id(), marks(position.board(), mark))));
    if let Variant::Ultimate(game) = position {
        paths.extend([
            ("x won-board", marks(game.won_boards(), Mark::X)),
            ("o won-board", marks(game.won_boards(), Mark::O)),
        ]);
    }
    view! {
        <svg class=["thumbnail", size].join(" ") viewBox=format!("0 0 {SIDE} {SIDE}") aria-hidden="true">
            {paths.into_iter().map(|(class, path)| view! { <path class=class d=path /> }).collect_view()}
        </svg>
    }
}
