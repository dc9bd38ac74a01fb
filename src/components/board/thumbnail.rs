//! A board in a few paths, as 200 whole drawings would be thousands of elements.

use rules::{Grid, Piece, Place, Variant};

use crate::{prelude::*, state::conventions::Conventions};

/// The board's side, in SVG units. Most sizes divide it.
const SIDE: usize = 2520;
/// The fewest columns that a picture of stones shows.
const NARROWEST: usize = 7;

/// Between the cells; or for stones, through them.
fn rules(columns: usize, has_stones: bool) -> String {
    let (cell, inset) = (SIDE / columns, if has_stones { SIDE / columns / 2 } else { 0 });
    let lines = usize::from(!has_stones)..columns;
    let length = SIDE - 2 * inset;
    lines
        .map(|line| line * cell + inset)
        .map(|at| format!("M{at} {inset}v{length}M{inset} {at}h{length}"))
        .collect()
}

/// A path for each kind of piece on `board`, at the places that `are_shown`.
fn pieces<B: Grid>(board: B, class: &str, are_shown: impl Fn(B::Place) -> bool) -> Html {
    let cell = SIDE / board.columns();
    let path = |piece: Piece| {
        let reach = if piece.is_stone() { cell * 4 / 9 } else { cell * 2 / 7 };
        let draw = |index: usize| {
            let [x, y] = [index % board.columns(), index / board.columns()]
                .map(|along| along * cell + cell / 2 - reach);
            match piece {
                Piece::X => format!("M{x} {y}l{0} {0}m0-{0}l-{0} {0}", 2 * reach),
                _ => format!("M{} {y}a{reach} {reach} 0 1 0 1 0", x + reach),
            }
        };
        let held = board.places().filter(|&place| board.piece_on(place) == Some(piece) && are_shown(place));
        let outline: String = held.map(|place| draw(board.index_of(place))).collect();
        (!outline.is_empty()).then(|| markup!(r#"<path class="{} {}" d="{}"/>"#, piece.id(), class, outline))
    };
    [Piece::X, Piece::O, Piece::Black, Piece::White].into_iter().filter_map(path).collect()
}

/// Through each complete line.
fn strikes(position: Variant) -> Html {
    let (columns, cell) = (position.columns(), SIDE / position.columns());
    let middle = |&place: &Place| {
        let index = position.index_of(place);
        let [x, y] = [index % columns, index / columns].map(|along| along * cell + cell / 2);
        format!("{x} {y}")
    };
    let through = |line: &Vec<Place>| Some(format!("M{}L{}", middle(line.first()?), middle(line.last()?)));
    let outline: String = position.lines().iter().filter_map(through).collect();
    if outline.is_empty() { Html::default() } else { markup!(r#"<path class="struck" d="{}"/>"#, outline) }
}

/// The cells from `left` and `top`, so many `across` each way, which may reach past the edge.
pub fn detail(position: Variant, [left, top]: [isize; 2], across: usize) -> Html {
    let (columns, has_stones) = (position.columns(), position.has_stones());
    let mut paths = markup!(r#"<path class="rules" d="{}"/>"#, rules(columns, has_stones));
    paths += pieces(position, "", |_| true);
    if let Variant::Ultimate(game) = position {
        paths += pieces(game.won_boards(), "won-board", |_| true);
    }
    paths += strikes(position);
    let [left, top, across] =
        [left, top, across as isize].map(|cells| cells * SIDE as isize / columns as isize);
    let view = format!("{left} {top} {across} {across}");
    let class = if has_stones {
        "fine wooden"
    } else if columns > 6 {
        "fine"
    } else {
        ""
    };
    markup!(r#"<svg class="thumbnail {}" viewBox="{}" aria-hidden="true">{}</svg>"#, class, view, paths)
}

/// Stones are small, so it leaves out an empty border round them.
pub fn thumbnail(position: Variant) -> Html {
    let columns = position.columns();
    let from_the_edge =
        |index: usize| [index / columns, index % columns].map(|along| along.min(columns - 1 - along));
    let held = position.places().filter(|&place| position.piece_on(place).is_some());
    let empty = held.flat_map(|place| from_the_edge(position.index_of(place))).min().unwrap_or(0);
    let border =
        if position.has_stones() { empty.saturating_sub(1).min((columns - NARROWEST) / 2) } else { 0 };
    detail(position, [border as isize; 2], columns - 2 * border)
}

/// The piece on one cell alone, to lie over its board.
pub fn piece(position: Variant, cell: usize) -> Html {
    let path = pieces(position, "", |place| position.index_of(place) == cell);
    markup!(r#"<svg class="thumbnail" viewBox="0 0 {0} {0}">{1}</svg>"#, SIDE, path)
}

/// For a list of `link-cards`.
pub fn link_card(href: &str, picture: Html, title: String, details: String) -> Html {
    let [title, details] = [title, details].map(html);
    markup!(r#"<a href="{}">{}<b>{}</b> <small>{}</small></a>"#, href, picture, title, details)
}
