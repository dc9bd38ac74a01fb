//! The router, whose routes are the rows of the table of pages.

use leptos::tachys::{html::InertElement, view::iterators::StaticVec};
use leptos_router::{
    NestedRoute, StaticSegment,
    components::{FlatRoutes, RouteChildren, Router},
    location::RequestUrl,
};

use super::{
    bare_document::BareDocument,
    document::Document,
    languages::with_english_marked,
    page::{Listing, Page},
    request::PageRequest,
    site::Site,
};
use crate::{
    pages::routes::{PAGES, not_found},
    prelude::*,
    state::links::query::Query,
};

#[component]
fn App() -> impl IntoView {
    let document = |page: Page| {
        move || {
            InertElement::new(match page.listing {
                Listing::Embedded => view! { <BareDocument page /> }.to_html(),
                _ => view! { <Document page pages=&PAGES /> }.to_html(),
            })
        }
    };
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

/// The whole document for `route`, or the 404 page, in the language being written.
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
    with_english_marked(format!("<!DOCTYPE html>{html}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::messages::language::{self, Language};

    fn page(language: &'static Language, route: &str) -> String {
        language.write(|| render(&Site { has_rooms: true, ..Site::default() }, route, PageRequest::default()))
    }

    #[tokio::test]
    async fn every_page_renders_in_every_language_with_a_title_of_its_own_and_stays_in_it() {
        let (routes, mut titles) = (routes(), std::collections::HashSet::new());
        for (language, route) in
            language::all().iter().flat_map(|language| routes.iter().map(move |route| (language, route)))
        {
            let (html, name) = (page(language, route), format!("{}{route}", language.prefix));
            let direction = if language.code == "ar" { "rtl" } else { "ltr" };
            assert!(html.contains(&format!(r#"<html lang="{}" dir="{direction}""#, language.code)), "{name}");
            assert!(!html.contains(r#"rel="alternate""#) && !html.contains("<bdi lang"), "{name}");
            assert!(titles.insert(html.split("title>").nth(1).unwrap().to_owned()), "{name}");
            let tags = html
                .split("<a ")
                .skip(1)
                .filter_map(|rest| rest.split('>').next())
                .filter(|tag| !tag.contains("lang="));
            for address in
                tags.filter_map(|tag| tag.split("href=\"").nth(1)).filter(|address| address.starts_with('/'))
            {
                assert_eq!(language::split(address).0.code, language.code, "{name} links to {address}");
            }
        }
    }

    #[tokio::test]
    async fn what_a_language_lacks_is_english_and_is_marked_so() {
        routes();
        let own = b"site-menu = Valikko\nsite-preview-alt = Kuva: { site-name }";
        let html = page(Box::leak(Box::new(Language::new("fi", vec![("pages.ftl", own)]))), "/guide");
        for part in [
            ">Valikko<",
            "Kuva: Tic Tac Toe",
            r#"<bdi lang="en">Skip to content</bdi>"#,
            r#"<h1><bdi lang="en">How to play</bdi>"#,
            r#"dir="ltr""#,
        ] {
            assert!(html.contains(part), "{part}");
        }
        assert!(!html.split("title>").nth(1).unwrap().contains("<bdi"));
    }
}
