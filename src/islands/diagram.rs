//! A diagram in an article. Its root's `data-` attributes describe it.

use leptos::prelude::*;
use rules::{Round, Square};

use crate::{components::articles::diagram_steps::LiveFigure, state::links::query::play_moves};

/// `marked` holds squares' digits.
pub fn island(moves: &str, marked: &str, label: String) -> impl IntoView + use<> {
    let round = play_moves(Round::default(), moves).unwrap_or_default();
    let marked = marked.chars().filter_map(Square::from_digit).collect();
    view! { <LiveFigure round marked label /> }
}
