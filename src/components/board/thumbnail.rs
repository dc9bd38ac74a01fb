//! A board in a few paths, as 200 whole drawings would be thousands of elements.

use rules::{Grid, Mark, Rules, Variant};

use crate::components::text::html;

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

/// As `inner_html`.
pub fn thumbnail(position: Variant) -> String {
    let size = if position.columns() > 6 { "fine" } else { "" };
    let path = |class: &str, path: String| ["<path class=\"", class, "\" d=\"", &path, "\"/>"].concat();
    let mut paths = path("rules", rules(position.columns()));
    paths.extend(Mark::BOTH.map(|mark| path(mark.id(), marks(position.board(), mark))));
    if let Variant::Ultimate(game) = position {
        paths.extend(
            Mark::BOTH.map(|mark| path(&[mark.id(), " won-board"].concat(), marks(game.won_boards(), mark))),
        );
    }
    format!(r#"<svg class="thumbnail {size}" viewBox="0 0 {SIDE} {SIDE}" aria-hidden="true">{paths}</svg>"#)
}

/// For a list of `link-cards`, as `inner_html`. `href` is one that this program has put together.
pub fn link_card(href: &str, position: Variant, title: String, details: String) -> String {
    [
        "<a href=\"",
        href,
        "\">",
        &thumbnail(position),
        "<b>",
        &html(title),
        "</b> <small>",
        &html(details),
        "</small></a>",
    ]
    .concat()
}
