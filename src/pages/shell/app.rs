//! The router, whose routes are the rows of the table of pages.

use leptos::{
    prelude::*,
    tachys::{html::InertElement, view::iterators::StaticVec},
};
use leptos_router::{
    NestedRoute, StaticSegment,
    components::{FlatRoutes, RouteChildren, Router},
    location::RequestUrl,
};

use super::{document::Document, page::Page, request::PageRequest, site::Site};
use crate::{
    pages::routes::{PAGES, not_found},
    state::links::query::Query,
};

#[component]
fn App() -> impl IntoView {
    let document = |page: Page| move || InertElement::new(view! { <Document page pages=&PAGES /> }.to_html());
    let route = move |&page: &Page| {
        // A segment matches only up to the next slash.
        let (head, tail) =
            page.route.split_at(page.route.rfind('/').filter(|&at| at > 0).unwrap_or(page.route.len()));
        NestedRoute::new((StaticSegment(head), StaticSegment(tail)), document(page))
    };
    let routes =
        RouteChildren::to_children(move || StaticVec::from(PAGES.iter().map(route).collect::<Vec<_>>()));
    view! {
        <Router>
            <FlatRoutes fallback=document(not_found()) children=routes />
        </Router>
    }
}

/// The path of every page. Needs a Tokio runtime.
pub fn routes() -> Vec<String> {
    leptos_axum::generate_route_list(App).iter().map(|route| route.path().to_owned()).collect()
}

/// Whether `route` is a page that `query` changes. Tracking tags and the like change none.
pub fn reads_query(route: &str, query: Option<&str>) -> bool {
    let has_island = || PAGES.iter().any(|page| page.route == route && page.island_module().is_some());
    query.is_some_and(|query| has_island() && Query(query).has_any_of_our_keys())
}

/// A `Link` header for the files that the page at `route` waits for, if it is a page that has any.
pub fn preloads(site: &Site, route: &str) -> Option<String> {
    let page = *PAGES.iter().find(|page| page.route == route)?;
    let sheets = site.sheets_of(page).into_iter().map(|sheet| format!("<{sheet}>; rel=preload; as=style"));
    let wasm = site.wasm_of(page).map(|wasm| format!("<{wasm}>; rel=preload; as=fetch; crossorigin"));
    sheets.chain(wasm).reduce(|links, link| links + ", " + &link)
}

/// The whole document for `route`, or the 404 page.
///
/// `leptos_axum`'s handlers would stream it with a nonce, but a page's bytes must be the same
/// on every server of a release. No page waits for anything.
pub fn render(site: &Site, route: &str, asked: PageRequest) -> String {
    let owner = Owner::new_root(None);
    let html = owner.with(|| {
        provide_context(RequestUrl::new(route));
        provide_context(asked);
        provide_context(site.clone());
        App().to_html()
    });
    owner.unset_with_forced_cleanup();
    format!("<!DOCTYPE html>{html}")
}
