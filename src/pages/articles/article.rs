//! The frame of a page for reading.

use leptos::prelude::*;

use crate::pages::shell::site::href;

const SECTIONS_OF_A_LONG_ARTICLE: usize = 5;

#[component]
pub fn Article(heading: &'static str, lead: &'static str, children: Children) -> impl IntoView {
    let body = children().to_html();
    view! {
        <article>
            <h1>{heading}</h1>
            <p class="lead">{lead}</p>
            {contents(&body)}
            <div inner_html=body></div>
            <p class="closing">
                <a class="button" href=href("/")>"Back to the board"</a>
                <span>"The game is free and needs no account."</span>
            </p>
        </article>
    }
}

/// A link to each `h2` of `body`, if it is long enough to need them.
fn contents(body: &str) -> Option<impl IntoView + use<>> {
    let link = |after: &str| {
        let (id, title) = after.split_once("</h2>")?.0.split_once("\">")?;
        Some(view! { <li><a href=format!("#{id}") inner_html=title.to_owned()></a></li> })
    };
    let links: Vec<_> = body.split("<h2 id=\"").skip(1).filter_map(link).collect();
    (links.len() >= SECTIONS_OF_A_LONG_ARTICLE)
        .then(|| view! { <nav class="sections" aria-label="Contents"><ul>{links}</ul></nav> })
}

/// A link to another page of the site.
#[component]
pub fn Link(to: &'static str, children: Children) -> impl IntoView {
    view! { <a href=href(to)>{children()}</a> }
}
