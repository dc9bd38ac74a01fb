//! What every page shares: the head, the navigation and the footer.

use super::{
    head::Head,
    header::{Header, links},
    page::{Listing, Page},
    settings::Settings,
    site::{Site, href},
    wrong_base,
};
use crate::{
    prelude::*,
    text::messages::{DATA_ID, language, t},
};

#[component]
pub fn Document(page: Page, pages: &'static [Page]) -> impl IntoView {
    let site = Site::current();
    let (worker, release) =
        site.client.as_ref().map(|client| (site.href("/sw.js"), client.release.clone())).unzip();
    view! {
        <html lang=language::current().code dir=direction() data-worker=worker data-release=release>
            <Head page />
            <body>
                <a class="skip button primary" href="#main">{t!(site_skip)}</a>
                <Header page pages />
                <UpdateOffer />
                <RestoreOffer />
                {wrong_base::notice(&site, page.route)}
                <main id="main" tabindex="-1" inner_html=(page.content)(page.game)></main>
                <Footer page pages />
                <Settings />
                <Messages page />
                {scripts(&site, page)}
            </body>
        </html>
    }
}

/// Those that the page's wasm uses.
#[component]
pub fn Messages(page: Page) -> impl IntoView {
    Site::current().messages_of(page).map(|messages| view! { <script id=DATA_ID type="text/plain" inner_html=Html::trusted(messages)></script> })
}

pub fn direction() -> &'static str {
    if t!(language_direction) == "rtl" { "rtl" } else { "ltr" }
}

/// Play has them inline, where they arrive during the round trip that its wasm is waiting out.
fn scripts(site: &Site, page: Page) -> impl IntoView + use<> {
    let inline = site.client.as_ref().filter(|_| page.route == "/").map(|client| client.play_script.clone());
    let files =
        site.module_of(page).map(|module| format!("{module}.js")).into_iter().chain(["boot.js".into()]);
    let linked = files.filter(|_| inline.is_none()).filter_map(|file| site.client_file(&file));
    view! {
        {linked.map(|src| view! { <script defer src=src></script> }).collect_view()}
        {inline.map(|script| view! { <script inner_html=Html::trusted(&*script)></script> })}
    }
}

#[component]
fn Footer(page: Page, pages: &'static [Page]) -> impl IntoView {
    view! {
        <footer>
            // The button replaces the link where the browser offers to install.
            <a class="button" id="install-help" href=href("/faq#install")>{t!(site_install)}</a>
            <button class="button" id="install" hidden>{t!(site_install)}</button>
            <p>{t!(site_promise)}</p>
            {links(pages, Listing::Footer, None, page)}
        </footer>
    }
}

/// Shown by `client/offline/update-offer.js` when a new release is waiting.
#[component]
fn UpdateOffer() -> impl IntoView {
    view! {
        <section id="update" aria-labelledby="update-text" data-announcement=t!(update_announcement) hidden>
            <p id="update-text">{t!(update_ready)}</p>
            <button class="button primary" id="update-now">{t!(update_now)}</button>
            <button class="button" id="update-later">{t!(update_later)}</button>
        </section>
    }
}

/// Shown by `client/offline/fresh-install.js`.
#[component]
fn RestoreOffer() -> impl IntoView {
    view! {
        <section id="fresh-install" aria-labelledby="fresh-install-text" hidden>
            <p id="fresh-install-text">{t!(fresh_install)}</p>
            <a class="button primary" href=href("/history#backup")>{t!(fresh_install_restore)}</a>
            <button class="button" id="fresh-install-decline">{t!(fresh_install_decline)}</button>
        </section>
    }
}
