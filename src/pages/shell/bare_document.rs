//! The document of a page that another site frames: no navigation, nothing to install, and none of the player's data.

use super::{
    document::{Messages, direction},
    head::{FirstTags, Sheets},
    page::Page,
    site::Site,
};
use crate::{prelude::*, text::messages::language};

#[component]
pub fn BareDocument(page: Page) -> impl IntoView {
    let (site, [_, title, _]) = (Site::current(), (page.words)(page.game));
    let glue = site.module_of(page).and_then(|module| site.client_file(&format!("{module}.js")));
    view! {
        <html class="embedded" lang=language::current().code dir=direction()>
            <head>
                <FirstTags page />
                <meta name="robots" content="noindex" />
                <title>{title}</title>
                <link rel="icon" href=site.href("/icon.svg") type="image/svg+xml" />
                <Sheets page />
                // Not deferred, as it must come before any script that reads storage.
                {site.client_file("embedded.js").map(|src| view! { <script src=src></script> })}
                {glue.map(|src| view! { <script defer src=src></script> })}
            </head>
            <body>
                <main id="main" tabindex="-1" inner_html=(page.content)(page.game)></main>
                <Messages page />
            </body>
        </html>
    }
}
