//! Counts beside their labels.

use crate::prelude::*;

pub type Count = (String, u32);

pub fn counts(list: impl Fn() -> Vec<Count> + Send + Sync + 'static) -> impl IntoView {
    fn terms(list: Vec<Count>) -> Html {
        list.into_iter()
            .map(|(label, count)| markup!("<div><dt>{}</dt><dd>{}</dd></div>", html(label), count))
            .collect()
    }
    definitions(drawn(move || terms(list())))
}

fn definitions(terms: LiveHtml) -> impl IntoView {
    view! { <dl inner_html=terms /> }
}
