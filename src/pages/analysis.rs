//! `/analysis`: play both sides, and see what every move is worth.

use rules::Classic;

use super::{records::Records, shell::island::Island};
use crate::{islands::analysis, prelude::*, state::commands::Activity, text::messages::t};

pub fn content() -> Html {
    view! {
        <Island
            name=analysis::NAME
            activity=Activity::Analysis
            content=analysis::island
            may_be_real=true
            is_linked=|_| true
            without_wasm=t!(no_script_analysis)
        />
        <Records game=Classic::default().into() />
    }
    .rendered()
}
