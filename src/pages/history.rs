//! `/history`: past rounds, totals, and the backup.

use engine::Opponent;

use super::shell::island::Island;
use crate::{islands::history, prelude::*, text::messages::t};

pub fn content() -> Html {
    view! {
        <article class="history">
            <h1>{t!(page_history)}</h1>
            <p class="lead">{t!(history_lead)}</p>
            <Island levels=[Opponent::CLASSIC, Opponent::TEN].concat() name=history::NAME content=history::island may_be_real=true without_wasm=t!(no_script_history) />
        </article>
    }
    .rendered()
}
