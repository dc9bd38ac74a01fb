//! The page for an address that has none.

use leptos::prelude::*;

use super::article::{Article, Link};

pub fn content() -> String {
    view! {
        <Article heading="Page not found" lead="This square is empty. The address may be mistyped, or cut short.">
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
    .to_html()
}
