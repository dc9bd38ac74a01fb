//! What every page shares: the head, the navigation and the footer.

use leptos::prelude::*;

use super::{
    RawQuery,
    site::{Site, href, stylesheet},
};
use crate::components::islands::ISLAND_ID;

pub const NAME: &str = "Tic Tac Toe";

#[derive(Clone, Copy)]
pub struct Page {
    /// `None` for the 404 page.
    pub route: Option<&'static str>,
    pub title: &'static str,
    pub description: &'static str,
    /// The wasm module that hydrates the page's island.
    pub module: Option<&'static str>,
}

const LINKS: &[(&str, &str)] = &[("/", "Play")];

#[component]
pub fn Document(page: Page, children: Children) -> impl IntoView {
    view! {
        <html lang="en">
            <Head page />
            <body>
                <a class="skip button primary" href="#main">"Skip to content"</a>
                <Header page />
                <main id="main" tabindex="-1">{children()}</main>
                <Footer page />
            </body>
        </html>
    }
}

#[component]
fn Head(page: Page) -> impl IntoView {
    let site = Site::current();
    let module_file = |suffix| page.module.and_then(|module| site.client_file(&format!("{module}{suffix}")));
    view! {
        <head>
            <meta charset="utf-8" />
            <meta name="viewport" content="width=device-width, initial-scale=1" />
            <title>{page.title}</title>
            <meta name="description" content=page.description />
            <meta name="theme-color" media="(prefers-color-scheme: light)" content="#f7f1e5" />
            <meta name="theme-color" media="(prefers-color-scheme: dark)" content="#1f272d" />
            <style inner_html=stylesheet()></style>
            {site.client_file("boot.js").map(|src| view! { <script type="module" src=src></script> })}
            {module_file(".js").map(|href| view! { <link rel="modulepreload" href=href /> })}
            {module_file("_bg.wasm").map(|href| view! { <link rel="preload" r#as="fetch" crossorigin="" href=href /> })}
            <link rel="icon" href=site.href("/icon.svg") type="image/svg+xml" />
        </head>
    }
}

#[component]
fn Header(page: Page) -> impl IntoView {
    view! {
        <header class="masthead">
            <a class="brand" href=href("/")>
                <svg viewBox="0 0 44 24" aria-hidden="true">
                    <path class="x" d="M3 4l16 16M19 4L3 20" />
                    <circle class="o" cx="33" cy="12" r="8.5" />
                </svg>
                <span>{NAME}</span>
            </a>
            <Links page label="Main" />
        </header>
    }
}

#[component]
fn Links(page: Page, label: &'static str) -> impl IntoView {
    let link = |&(route, text): &(&str, &'static str)| {
        view! { <a href=href(route) aria-current=(page.route == Some(route)).then_some("page")>{text}</a> }
    };
    view! { <nav aria-label=label>{LINKS.iter().map(link).collect_view()}</nav> }
}

#[component]
fn Footer(page: Page) -> impl IntoView {
    view! {
        <footer>
            <Links page label="All pages" />
            <p>"Free to play. No account, no ads, no tracking."</p>
        </footer>
    }
}

/// The root of a page's interactive part, which is given the query that the server rendered.
pub fn island<V: IntoView>(content: impl FnOnce(String) -> V) -> impl IntoView {
    let RawQuery(query) = expect_context();
    view! {
        <div id=ISLAND_ID data-query=query.clone()>{content(query.clone())}</div>
    }
}

/// Says what is missing while the wasm is: `lacking` completes "Without it, …".
#[component]
pub fn WithoutWasm(lacking: &'static str) -> impl IntoView {
    let site = Site::current();
    let consequence = if site.exported_policy.is_some() { "this page can’t be played" } else { lacking };
    let class = if site.client.is_some() { "warning without-wasm" } else { "warning" };
    view! { <p class=class>{format!("The game’s script isn’t running. Without it, {consequence}.")}</p> }
}
