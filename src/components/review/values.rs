//! The words on the empty squares of a small board. Screen readers get them in the squares' names.

use leptos::prelude::*;
use rules::Square;

use super::coach::Value;
use crate::{components::text::live, text::review::analysis as words};

#[component]
pub fn Values(values: Memo<Vec<Value>>) -> impl IntoView {
    let label = move |index: usize| {
        let value = move || values.read().get(index).copied().unwrap_or_default();
        let verdict = move || value().prospect.map(words::verdict);
        view! {
            <div class=verdict data-tag=move || value().tag>
                <em inner_html=live(move || value().tag.unwrap_or_default().into()) />
                <b inner_html=live(move || verdict().unwrap_or_default().into()) />
                <small inner_html=live(move || value().prospect.map(words::length).unwrap_or_default()) />
            </div>
        }
    };
    view! { <div class="values" aria-hidden="true">{(0..Square::COUNT).map(label).collect_view()}</div> }
}
