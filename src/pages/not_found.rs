//! The page for an address that has none.

use leptos::prelude::*;

use super::{
    article::{Article, Link},
    document::Page,
};

const PAGE: Page = Page {
    route: None,
    title: "Page not found | Tic Tac Toe",
    description: "There is no page at this address.",
    module: None,
};

#[component]
pub fn NotFound() -> impl IntoView {
    view! {
        <Article page=PAGE heading="Page not found" lead="This square is empty. The address may be mistyped, or cut short.">
            <p>"You may be looking for one of these:"</p>
            <ul>
                <li><Link to="/guide">"Guide"</Link>": the rules and controls"</li>
                <li><Link to="/strategy">"Strategy"</Link>": how never to lose"</li>
                <li><Link to="/puzzles">"Puzzles"</Link>": practice blocks and forks"</li>
                <li><Link to="/analysis">"Analysis"</Link>": what every move is worth"</li>
                <li><Link to="/faq">"FAQ"</Link>": scores, installing and privacy"</li>
            </ul>
        </Article>
    }
}
