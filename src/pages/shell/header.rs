//! The one navigation: the way home, the games, and a menu of every other page.

use leptos::prelude::*;

use super::{
    page::{Listing, Page},
    site::{Site, href},
};
use crate::{components::frame::look::theme_choice, text::messages::t};

#[component]
pub fn Header(page: Page, pages: &'static [Page]) -> impl IntoView {
    let site = Site::current();
    let links = |listing: Listing| {
        let link = |&Page { route, words, game, .. }: &Page| {
            let [name, ..] = words(game);
            view! { <a href=href(route) aria-current=(page.route == route).then_some("page")>{name}</a> }
        };
        pages
            .iter()
            .filter(|other| other.listing == listing && site.offers(other.route))
            .map(link)
            .collect_view()
    };
    view! {
        <header class="masthead">
            <a class="brand" href=href("/")>
                <svg viewBox="0 0 44 24" aria-hidden="true">
                    <path class="x" d="M3 4l16 16M19 4L3 20" />
                    <circle class="o" cx="33" cy="12" r="8.5" />
                </svg>
                <span>{t!(site_name)}</span>
            </a>
            <nav aria-label=t!(site_navigation)>
                {links(Listing::Header)}
                <details id="menu">
                    <summary>{t!(site_menu)}</summary>
                    <div>
                        <div>{links(Listing::Playing)}</div>
                        <div>{links(Listing::Learning)}</div>
                        <form role="none" inner_html=theme_choice()></form>
                    </div>
                </details>
            </nav>
        </header>
    }
}
