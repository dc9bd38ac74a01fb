//! What every page shares: the head, the navigation and the footer.

use leptos::prelude::*;

use super::{
    head::Head,
    header::Header,
    page::Page,
    site::{Site, href},
    wrong_base,
};

#[component]
pub fn Document(page: Page, pages: &'static [Page]) -> impl IntoView {
    let site = Site::current();
    let (worker, release) =
        site.client.as_ref().map(|client| (site.href("/sw.js"), client.release.clone())).unzip();
    view! {
        <html lang="en" data-worker=worker data-release=release>
            <Head page />
            <body>
                <a class="skip button primary" href="#main">"Skip to content"</a>
                <Header page pages />
                <UpdateOffer />
                {wrong_base::notice(&site, page.route)}
                <main id="main" tabindex="-1" inner_html=(page.content)()></main>
                <Footer />
                {scripts(&site, page)}
            </body>
        </html>
    }
}

/// Play has them inline, where they arrive during the round trip that its wasm is waiting out.
fn scripts(site: &Site, page: Page) -> impl IntoView + use<> {
    let inline = site.client.as_ref().filter(|_| page.route == "/").map(|client| client.play_script.clone());
    let files =
        site.module_of(page).map(|module| format!("{module}.js")).into_iter().chain(["boot.js".into()]);
    let linked = files.filter(|_| inline.is_none()).filter_map(|file| site.client_file(&file));
    view! {
        {linked.map(|src| view! { <script defer src=src></script> }).collect_view()}
        {inline.map(|script| view! { <script inner_html=script></script> })}
    }
}

#[component]
fn Footer() -> impl IntoView {
    view! {
        <footer>
            // The button replaces the link where the browser offers to install.
            <a class="button" id="install-help" href=href("/faq#install")>"Install the game"</a>
            <button class="button" id="install" hidden>"Install the game"</button>
            <p>"Free to play. No account, no ads, no tracking."</p>
        </footer>
    }
}

/// Shown by `client/offline/update-offer.js` when a new release is waiting.
#[component]
fn UpdateOffer() -> impl IntoView {
    view! {
        <section id="update" aria-labelledby="update-text" hidden>
            <p id="update-text">"A new version is ready."</p>
            <button class="button primary" id="update-now">"Reload"</button>
            <button class="button" id="update-later">"Later"</button>
        </section>
    }
}
