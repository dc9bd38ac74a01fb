//! The picture of a board, shared by the playable board and the diagrams.

use rules::{Piece, Square};

use super::{cells::Cells, each_cell::each_cell};
use crate::{components::effect::derived, prelude::*};

/// The side of one cell, in SVG units.
pub const CELL: usize = 100;
/// One move can complete a row, a column and two diagonals.
const MOST_LINES: usize = 4;

/// As text, since Leptos wraps fixed SVG elements in further groups when it builds them in the browser.
const STROKES: &str = concat!(
    r#"<path class="spot" d="M0-28a28 28 0 1 0 .01 0"/>"#,
    r#"<path class="cross" pathLength="1" d="M-24-25Q2-2 25 25"/>"#,
    r#"<path class="cross second" pathLength="1" d="M24-25Q-3-2-25 25"/>"#,
    r#"<path class="ring" pathLength="1" d="M3-28C-36-30-38 27-1 28S38-24-2-27.5"/>"#,
);
const STONE: &str = r#"<circle class="stone" r="46"/><path class="spot" d="M0-28a28 28 0 1 0 .01 0"/>"#;
/// Each rule of a small board bows a little, to one side and then the other, as if drawn by hand.
const GRID: &str = "M101 8q-3 140-1 284M8 101q140-3 284-1M199 8q3 140 1 284M8 199q140 3 284 1";

fn center(index: usize, columns: usize) -> (usize, usize) {
    (index % columns * CELL + CELL / 2, index / columns * CELL + CELL / 2)
}

pub fn view_box(columns: usize) -> String {
    format!("0 0 {0} {0}", columns * CELL)
}

/// Every stroke is always there and classes reveal them, so CSS can draw each one in.
#[component]
pub fn Drawing(
    board: Memo<Cells>,
    /// For a picture that never changes: leaves out the cells and lines that show nothing.
    #[prop(optional)]
    still: bool,
) -> impl IntoView {
    let Cells { columns, has_stones, cells, lines } = board.get_untracked();
    let drawn = (0..columns * columns)
        .filter(|&index| !still || cells[index].piece.is_some() || !cells[index].look.is_empty());
    let strikes = 0..if still { lines.len() } else { MOST_LINES };
    let classes = each_cell(move || classes(&board.read()));
    // A larger board's rules are among its guides.
    let rules = if columns == Square::PER_SIDE { GRID } else { "" };
    view! {
        <svg class="drawing" viewBox=view_box(columns) aria-hidden="true">
            <path class="grid" d=rules />
            // Under the marks, so that it hides no arm of an X.
            {strikes.map(|number| strike(number, board)).collect_view()}
            {drawn.map(|index| marks(center(index, columns), classes[index], if has_stones { STONE } else { STROKES })).collect_view()}
        </svg>
    }
}

fn classes(board: &Cells) -> Vec<String> {
    let class = |index: usize| {
        let cell = &board.cells[index];
        let is_faded = cell.piece.is_some() && !board.lines.is_empty() && !board.is_in_a_line(index);
        [cell.piece.map_or("empty", Piece::id), cell.look, if is_faded { "faded" } else { "" }].join(" ")
    };
    (0..board.cells.len()).map(class).collect()
}

fn marks((x, y): (usize, usize), class: Signal<String>, strokes: &'static str) -> impl IntoView {
    view! { <g class={class} transform=format!("translate({x} {y})") inner_html=Html::trusted(strokes) /> }
}

fn strike(number: usize, board: Memo<Cells>) -> impl IntoView {
    let class = derived(move || {
        String::from(if number < board.read().lines.len() { "strike won" } else { "strike" })
    });
    let path = derived(move || {
        let board = board.read();
        let Some([start, .., end]) = board.lines.get(number).map(Vec::as_slice) else { return String::new() };
        let (from, to) = (center(*start, board.columns), center(*end, board.columns));
        // The stroke runs past each end cell's center.
        let beyond = |near: usize, far: usize| {
            near.saturating_add_signed(
                if board.columns == Square::PER_SIDE { 14 } else { 4 } * near.cmp(&far) as isize,
            )
        };
        format!(
            "M{} {}L{} {}",
            beyond(from.0, to.0),
            beyond(from.1, to.1),
            beyond(to.0, from.0),
            beyond(to.1, from.1)
        )
    });
    view! { <path class=class pathLength="1" d=path /> }
}
