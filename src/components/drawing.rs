//! The picture of a board, shared by the playable board and the diagrams.

use leptos::prelude::*;

use crate::game::{Board, Line, Square, Squares};

/// The side of one square, in SVG units.
const CELL: usize = 100;

fn center(square: Square) -> (usize, usize) {
    (square.column() * CELL + CELL / 2, square.row() * CELL + CELL / 2)
}

/// Every stroke is always there and classes reveal them, so CSS can draw each one in.
#[component]
pub fn Drawing(
    board: Signal<Board>,
    highlighted: Signal<Squares>,
    /// For a picture that never changes: leaves out the squares and lines that show nothing.
    #[prop(optional)]
    still: bool,
) -> impl IntoView {
    let (first, marked) = (board.get_untracked(), highlighted.get_untracked());
    let squares =
        Squares::ALL.filter(|square| !still || first.mark_on(square).is_some() || marked.contains(square));
    let lines = Line::ALL.iter().filter(|&&line| !still || first.owner(line).is_some());
    view! {
        <svg class="drawing" viewBox="0 0 300 300" aria-hidden="true">
            <path class="grid" d="M101 8q-3 140-1 284M199 8q3 150 1 284M8 101q140-3 284-1M8 199q150 3 284 1" />
            {squares.into_iter().map(|square| marks(square, board, highlighted)).collect_view()}
            {lines.map(|&line| strike(line, board)).collect_view()}
        </svg>
    }
}

fn marks(square: Square, board: Signal<Board>, highlighted: Signal<Squares>) -> impl IntoView {
    let (x, y) = center(square);
    let class = Signal::derive(move || {
        let board = board.get();
        let winning = board.winning_squares();
        let mut class = String::from(board.mark_on(square).map_or("empty", |mark| mark.id()));
        if !winning.is_empty() && !winning.contains(square) {
            class += " faded";
        }
        if highlighted.get().contains(square) {
            class += " highlighted";
        }
        class
    });
    view! {
        <g class=class transform=format!("translate({x} {y})")>
            <path class="spot" d="M0-28a28 28 0 1 0 .01 0" />
            <path class="cross" pathLength="1" d="M-24-25Q2-2 25 25" />
            <path class="cross second" pathLength="1" d="M24-25Q-3-2-25 25" />
            <path class="ring" pathLength="1" d="M3-28C-36-30-38 27-1 28S38-24-2-27.5" />
        </g>
    }
}

fn strike(line: Line, board: Signal<Board>) -> impl IntoView {
    let class =
        Signal::derive(move || String::from(board.get().owner(line).map_or("strike", |_| "strike won")));
    // The stroke runs a fifth of the line's length past each end square's center.
    let point = |square: Option<Square>| square.map(center).unwrap_or_default();
    let (from, to) = (point(line.squares().first()), point(line.squares().into_iter().last()));
    let beyond = |near: usize, far: usize| (near * 6 - far) / 5;
    let path = format!(
        "M{} {}L{} {}",
        beyond(from.0, to.0),
        beyond(from.1, to.1),
        beyond(to.0, from.0),
        beyond(to.1, from.1)
    );
    view! { <path class=class pathLength="1" d=path /> }
}
