//! Board diagrams, each with a text equivalent.

use leptos::prelude::*;
use rules::{Board, Classic, Mark, Round, Rules, Square, Squares};

use super::figures::{Claim, Figure};
use crate::{
    components::board::{cells::Cells, drawing::Drawing},
    islands,
    pages::shell::site::{Site, href},
    state::links::query::play_moves,
    text::{
        board::square_names,
        play::table::headline,
        sentence::{all_of, fill, in_a_row},
    },
};

#[component]
pub fn Diagram(board: Board, #[prop(optional)] marked: Squares, label: String) -> impl IntoView {
    let mut cells = Cells::of_board(board);
    for square in marked {
        cells.cells[square.index()].look = Cells::HIGHLIGHTED;
    }
    view! {
        <div class="diagram" role="img" aria-label=label>
            <Drawing board=Memo::new(move |_| cells.clone()) still=true />
        </div>
    }
}

#[component]
pub fn Figures(
    of: &'static [Figure],
    /// Whether a reader may try a move of their own.
    #[prop(optional)]
    takes_moves: bool,
) -> impl IntoView {
    // `client/startup/figures.js` loads the module once a figure comes into view.
    let site = Site::current();
    view! {
        <div class="figures" data-script=site.client_file("learn.js") data-wasm=site.client_file("learn_bg.wasm")>
            {of.iter().map(|&each| figure(each, takes_moves)).collect_view()}
        </div>
    }
}

fn figure(figure: Figure, takes_moves: bool) -> impl IntoView {
    let position = play_moves(Round::<Classic>::default(), figure.moves)
        .expect("the tests play every figure")
        .position();
    let marked: Squares = figure.marked.chars().filter_map(Square::from_digit).collect();
    let [crosses, rings] = Mark::BOTH.map(|mark| match position.board().squares_of(mark) {
        Squares::NONE => String::new(),
        held => format!("{mark} has {}.", all_of(&square_names(held))),
    });
    let meaning = match figure.claim {
        Claim::Win => "Marked to win: {squares}.",
        Claim::Block => "Marked to block: {squares}.",
        Claim::HoldTheDraw => "Marked to hold the draw: {squares}.",
        Claim::Fork => "Marked to fork: {squares}.",
        Claim::Threats => "Marked as threats: {squares}.",
        Claim::ForcedWin | Claim::Drawn => "",
    };
    let meaning = fill(meaning, &[("squares", &all_of(&square_names(marked)))]);
    let label = in_a_row(&[&crosses, &rings, &headline(position, None), &meaning]);
    view! {
        <figure>
            <div
                data-figure=figure.moves
                data-marked=figure.marked
                data-label=label.clone()
                data-takes-moves=takes_moves
                inner_html=islands::diagram::island(figure.moves, figure.marked, label.clone(), takes_moves).to_html()
            />
            <figcaption>
                {figure.caption}" "
                <a href=href(&format!("/analysis?moves={}", figure.moves)) aria-label=format!("Analyze: {}", figure.caption)>"Analyze"</a>
            </figcaption>
        </figure>
    }
}
