//! A board in a few paths, as 200 whole drawings would be thousands of elements.

use rules::{Grid, Mark, Rules, Variant};

use crate::prelude::*;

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

pub fn thumbnail(position: Variant) -> Html {
    let size = if position.columns() > 6 { "fine" } else { "" };
    let path = |class: &str, path: String| markup!(r#"<path class="{}" d="{}"/>"#, class, path);
    let mut paths = path("rules", rules(position.columns()));
    paths += Mark::BOTH.into_iter().map(|mark| path(mark.id(), marks(position.board(), mark))).collect();
    if let Variant::Ultimate(game) = position {
        let won = |mark: Mark| path(&[mark.id(), " won-board"].concat(), marks(game.won_boards(), mark));
        paths += Mark::BOTH.into_iter().map(won).collect();
    }
    markup!(
        r#"<svg class="thumbnail {0}" viewBox="0 0 {1} {1}" aria-hidden="true">{2}</svg>"#,
        size,
        SIDE,
        paths
    )
}

/// For a list of `link-cards`.
pub fn link_card(href: &str, picture: Html, title: String, details: String) -> Html {
    let [title, details] = [title, details].map(html);
    markup!(r#"<a href="{}">{}<b>{}</b> <small>{}</small></a>"#, href, picture, title, details)
}
