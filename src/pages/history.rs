//! `/history`: past rounds, totals, and the backup.

use leptos::prelude::*;

use super::shell::island::Island;
use crate::islands::history;

pub fn content() -> String {
    view! {
        <article class="history">
            <h1>"History"</h1>
            <p class="lead">"Your rounds and your record, kept in this browser."</p>
            <Island name=history::NAME content=history::island may_be_real=true without_wasm="Without it, your history can’t be shown." />
        </article>
    }
    .to_html()
}
