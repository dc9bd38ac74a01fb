//! Counts beside their labels.

use leptos::prelude::*;

use crate::components::{effect::derived, text::html};

pub type Count = (String, u32);

pub fn counts(list: impl Fn() -> Vec<Count> + Send + Sync + 'static) -> impl IntoView {
    fn terms(list: Vec<Count>) -> String {
        let mut terms = String::new();
        for (label, count) in list {
            terms += &["<div><dt>", &html(label), "</dt><dd>", &count.to_string(), "</dd></div>"].concat();
        }
        terms
    }
    definitions(derived(move || terms(list())))
}

fn definitions(terms: Signal<String>) -> impl IntoView {
    view! { <dl inner_html=terms /> }
}
