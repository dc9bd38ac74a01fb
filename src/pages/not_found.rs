//! The page for an address that has none.

use leptos::prelude::*;

use super::{
    document::{Document, Page},
    site::href,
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
        <Document page=PAGE>
            <h1>"Page not found"</h1>
            <a href=href("/")>"Play"</a>
        </Document>
    }
}
