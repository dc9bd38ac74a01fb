//! `/analysis`: play both sides, and see what every move is worth.

use leptos::prelude::*;

use super::shell::island::Island;
use crate::{islands::analysis, state::commands::Activity};

pub fn content() -> String {
    view! {
        <h1 class="spoken">"Analysis"</h1>
        <Island
            name=analysis::NAME
            activity=Activity::Analysis
            content=analysis::island
            may_be_real=true
            is_linked=|_| true
            without_wasm="Without it, moves go through the server, and Hide values and Copy link are off."
        />
    }
    .to_html()
}
