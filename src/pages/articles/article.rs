//! The frame of a page for reading.

use super::markdown::{self, Slots};
use crate::{pages::shell::site::href, prelude::*, text::messages::t};

const SECTIONS_OF_A_LONG_ARTICLE: usize = 5;

/// `name` is its file's, in the locale's `articles`.
pub fn page(name: &str, slots: Slots<'_>) -> Html {
    let html = markdown::html(&format!("articles/{name}"), slots);
    let html = html.as_str();
    let (opening, body) = html.split_at(html.find("</p>").map_or(0, |end| end + "</p>".len()));
    let rest = view! {
        {contents(body)}
        <div class=name.to_owned() inner_html=Html::trusted(body)></div>
        <p class="closing">
            <a class="button" href=href("/")>{t!(article_back)}</a>
            <span>{t!(article_free)}</span>
        </p>
    };
    view! { <article inner_html=Html::trusted(opening) + rest.rendered()></article> }.rendered()
}

/// A link to each `h2` of `body`, if it is long enough to need them.
fn contents(body: &str) -> Option<impl IntoView + use<>> {
    let link = |after: &str| {
        let (id, title) = after.split_once("</h2>")?.0.split_once("\">")?;
        Some(view! { <li><a href=format!("#{id}") inner_html=Html::trusted(title)></a></li> })
    };
    let links: Vec<_> = body.split("<h2 id=\"").skip(1).filter_map(link).collect();
    (links.len() >= SECTIONS_OF_A_LONG_ARTICLE)
        .then(|| view! { <nav class="sections" aria-label=t!(article_contents)><ul>{links}</ul></nav> })
}
