//! The document of a page that another site frames: no navigation, nothing to install, and none of the player's data.

use super::{document::direction, page::Page, site::Site};
use crate::{
    prelude::*,
    text::messages::{DATA_ID, language},
};

#[component]
pub fn BareDocument(page: Page) -> impl IntoView {
    let (site, [_, title, _]) = (Site::current(), (page.words)(page.game));
    let glue = site.module_of(page).and_then(|module| site.client_file(&format!("{module}.js")));
    view! {
        <html class="embedded" lang=language::current().code dir=direction()>
            <head>
                <meta charset="utf-8" />
                {site.exported.then(|| view! { <meta http-equiv="Content-Security-Policy" content=site.content_policy() /> })}
                {site.wasm_of(page).map(|href| view! { <link id="wasm" rel="preload" r#as="fetch" crossorigin="" href=href /> })}
                <meta name="viewport" content="width=device-width, initial-scale=1" />
                <meta name="robots" content="noindex" />
                <title>{title}</title>
                <link rel="icon" href=site.href("/icon.svg") type="image/svg+xml" />
                {site.sheets_of(page).into_iter().map(|href| view! { <link rel="stylesheet" href=href /> }).collect_view()}
                // Not deferred, as it must come before any script that reads storage.
                {site.client_file("embedded.js").map(|src| view! { <script src=src></script> })}
                {glue.map(|src| view! { <script defer src=src></script> })}
            </head>
            <body>
                <main id="main" tabindex="-1" inner_html=(page.content)(page.game)></main>
                {site.messages_of(page).map(|messages| view! { <script id=DATA_ID type="text/plain" inner_html=Html::trusted(messages)></script> })}
            </body>
        </html>
    }
}
