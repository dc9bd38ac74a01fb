//! A diagram in an article. Its root's `data-` attributes describe it.

use rules::{Round, Square};

use crate::{components::articles::diagram_steps::LiveFigure, prelude::*, state::links::query::play_moves};

/// `marked` holds squares' digits.
pub fn island(moves: &str, marked: &str, label: String) -> impl IntoView + use<> {
    let round = play_moves(Round::default(), moves).unwrap_or_default();
    let marked = marked.chars().filter_map(Square::from_digit).collect();
    view! { <LiveFigure round marked label /> }
}
