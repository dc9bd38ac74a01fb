//! The one navigation: the way home, the games, and a menu of every other page.

use leptos::prelude::*;

use super::{
    page::{Listing, Page},
    site::{NAME, Site, href},
};
use crate::components::frame::look::theme_choice;

#[component]
pub fn Header(page: Page, pages: &'static [Page]) -> impl IntoView {
    let links = |name_in: fn(Listing) -> Option<&'static str>| {
        let link = |&Page { route, listing, .. }: &Page| {
            let name = name_in(listing).filter(|_| Site::current().offers(route))?;
            Some(
                view! { <a href=href(route) aria-current=(page.route == route).then_some("page")>{name}</a> },
            )
        };
        pages.iter().filter_map(link).collect_view()
    };
    view! {
        <header class="masthead">
            <a class="brand" href=href("/")>
                <svg viewBox="0 0 44 24" aria-hidden="true">
                    <path class="x" d="M3 4l16 16M19 4L3 20" />
                    <circle class="o" cx="33" cy="12" r="8.5" />
                </svg>
                <span>{NAME}</span>
            </a>
            <nav aria-label="Main">
                {links(|listing| if let Listing::Header(name) = listing { Some(name) } else { None })}
                <details id="menu">
                    <summary>"Menu"</summary>
                    <div>
                        <div>{links(|listing| if let Listing::Playing(name) = listing { Some(name) } else { None })}</div>
                        <div>{links(|listing| if let Listing::Learning(name) = listing { Some(name) } else { None })}</div>
                        <form role="none" inner_html=theme_choice()></form>
                    </div>
                </details>
            </nav>
        </header>
    }
}
