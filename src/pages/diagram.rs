//! Board diagrams, each with a text equivalent.

use leptos::prelude::*;

use super::{
    figures::{Claim, Figure},
    site::href,
};
use crate::{
    components::drawing::Drawing,
    game::{Board, Mark, Round, Square, Squares, query::play_moves, words},
};

#[component]
pub fn Diagram(board: Board, #[prop(optional)] marked: Squares, label: String) -> impl IntoView {
    view! {
        <div class="diagram" role="img" aria-label=label>
            <Drawing board=board.into() highlighted=marked.into() still=true />
        </div>
    }
}

#[component]
pub fn Figures(of: &'static [Figure]) -> impl IntoView {
    view! { <div class="figures">{of.iter().copied().map(figure).collect_view()}</div> }
}

fn figure(figure: Figure) -> impl IntoView {
    let position =
        play_moves(Round::default(), figure.moves).expect("the tests play every figure").position();
    let marked: Squares = figure.marked.chars().filter_map(Square::from_digit).collect();
    let holdings = Mark::BOTH.map(|mark| match position.board().squares_of(mark) {
        Squares::NONE => String::new(),
        held => format!("{mark} has {}. ", words::list(held, "and")),
    });
    let meaning = match figure.claim {
        Claim::Win => "to win",
        Claim::Block => "to block",
        Claim::HoldTheDraw => "to hold the draw",
        Claim::Fork => "to fork",
        Claim::Threats => "as threats",
        Claim::ForcedWin | Claim::Drawn => "",
    };
    let mut label = holdings.concat() + &words::neutral_headline(position);
    if !marked.is_empty() {
        label += &format!(" Marked {meaning}: {}.", words::list(marked, "and"));
    }
    view! {
        <figure>
            <Diagram board=position.board() marked label />
            <figcaption>
                {figure.caption}" "
                <a href=href(&format!("/analysis?moves={}", figure.moves)) aria-label=format!("Analyze: {}", figure.caption)>"Analyze"</a>
            </figcaption>
        </figure>
    }
}
