//! The one navigation: the way home, four doors, History and Settings. A phone has the doors in one menu.

use protocol::SOCKET_PATH;

use super::{
    languages::{Offer, Picker},
    page::{Listing, Page},
    settings::SETTINGS_ID,
    site::{Site, href},
};
use crate::{
    components::frame::{
        dialogs::opening,
        icon::{self, Icon},
    },
    prelude::*,
    state::{
        conventions::Conventions,
        links::{room_links::game_query, routes::ONLINE},
    },
    text::messages::t,
};

/// Analysis and Online open on the game of the `current` page.
fn link(to: &Page, name: Option<String>, current: Page) -> impl IntoView + use<> {
    let (routes, [own_name, ..]) = (Site::current().routes(), (to.words)(to.game));
    let address = match to.route {
        "/analysis" => routes.analysis(current.game),
        ONLINE if current.game.key_part().is_some() => [href(ONLINE), game_query(current.game)].join("?"),
        route => href(route),
    };
    let is_current = !current.route.is_empty() && address == href(current.route);
    view! { <a href=address aria-current=is_current.then_some("page")>{name.unwrap_or(own_name)}</a> }
}

/// To each page that is so listed, under its own name unless one is given.
pub fn links(pages: &[Page], listing: Listing, name: Option<String>, current: Page) -> impl IntoView + use<> {
    let listed = pages.iter().filter(|page| page.listing == listing && Site::current().offers(page.route));
    listed.map(|page| link(page, name.clone(), current)).collect_view()
}

/// `client/bridges/badge.js` fills it in. The lobby hears of its rooms anyway, and needs no script to ask.
fn waiting_turns(page: Page) -> impl IntoView {
    let site = Site::current();
    let script = site.client_file("turns.js").filter(|_| page.route != ONLINE);
    site.has_rooms.then(|| view! {
        <a id="turns" href=href(ONLINE) data-socket=site.routes().in_no_language().href(SOCKET_PATH) data-script=script hidden><span class="spoken">{t!(site_waiting_turns)}" "</span><b></b></a>
    })
}

#[component]
pub fn Header(page: Page, pages: &'static [Page]) -> impl IntoView {
    let links = |listing, name| links(pages, listing, name, page);
    let door = |listings: &[Listing], name: String| view! { <details><summary>{name}</summary><div>{listings.iter().map(|&listing| links(listing, None)).collect_view()}</div></details> };
    let group = |listing, name: String| view! { <div role="group" aria-label=name.clone()><b aria-hidden="true">{name.clone()}</b>{links(listing, None)}</div> };
    view! {
        <header class="masthead">
            <a class=if page.route == "/" { "brand at-home" } else { "brand" } href=href("/")>
                <svg viewBox="0 0 44 24" aria-hidden="true">
                    <path class="x" d="M3 4l16 16M19 4L3 20" />
                    <circle class="o" cx="33" cy="12" r="8.5" />
                </svg>
                <span>{t!(site_name)}</span>
            </a>
            <Offer />
            <nav aria-label=t!(site_navigation)>
                <div class="doors">
                    {door(&[Listing::Games, Listing::Tournament], t!(door_games))}
                    {links(Listing::Online, Some(t!(door_online)))}
                    {waiting_turns(page)}
                    {links(Listing::Puzzles, Some(t!(door_puzzles)))}
                    {door(&[Listing::Learn], t!(door_learn))}
                    <hr aria-hidden="true" />
                    {links(Listing::Beside, None)}
                </div>
                <Picker page />
                <button {..opening(SETTINGS_ID)}><Icon shape=icon::SETTINGS /><span>{t!(settings_title)}</span></button>
                <details id="menu">
                    <summary>{t!(site_menu)}</summary>
                    <div>
                        {group(Listing::Games, t!(door_games))}
                        <div>{links(Listing::Online, None)}{links(Listing::Tournament, None)}</div>
                        <div>{links(Listing::Puzzles, Some(t!(door_puzzles)))}</div>
                        {group(Listing::Learn, t!(door_learn))}
                        <div>{links(Listing::Beside, None)}</div>
                    </div>
                </details>
            </nav>
        </header>
    }
}
