//! The words on the empty squares of a small board. Screen readers get them in the squares' names.

use engine::Verdict;
use rules::Square;

use crate::{
    components::text::live,
    prelude::*,
    state::review::judgement::{Tag, Value},
    text::{messages::t, review::analysis as words},
};

#[component]
pub fn Values(values: Memo<Vec<Value>>) -> impl IntoView {
    let label = move |index: usize| {
        let value = move || values.read().get(index).copied().unwrap_or_default();
        let verdict = move || value().prospect.map(|prospect| prospect.verdict);
        view! {
            <div class=move || verdict().map(Verdict::id) data-tag=move || value().tag.map(Tag::id)>
                <em inner_html=live(move || value().tag.map(|tag| t!(value_tag, tag = tag.id())).unwrap_or_default()) />
                <b inner_html=live(move || verdict().map(|verdict| t!(value_verdict, verdict)).unwrap_or_default()) />
                <small inner_html=live(move || value().prospect.map(words::length).unwrap_or_default()) />
            </div>
        }
    };
    view! { <div class="values" aria-hidden="true">{(0..Square::COUNT).map(label).collect_view()}</div> }
}
