//! The small files that depend on where the site lives.

use serde_json::json;

use crate::{
    pages::{LIGHT_PAPER, Site},
    text::messages::{language, t},
};

pub fn manifest(site: &Site) -> String {
    let icon = |path, size, purpose| json!({ "src": site.href(path), "sizes": size, "type": "image/png", "purpose": purpose });
    // One app, whichever language it starts in.
    let root = site.base.clone() + "/";
    json!({
        "id": root,
        "name": t!(site_name),
        "short_name": t!(site_name),
        "description": t!(site_description),
        "lang": language::current().code,
        "dir": t!(language_direction),
        "categories": ["games"],
        "start_url": site.href("/"),
        "scope": root,
        "display": "standalone",
        "background_color": LIGHT_PAPER,
        "theme_color": LIGHT_PAPER,
        "icons": [
            icon("/icon-192.png", "192x192", "any"),
            icon("/icon-512.png", "512x512", "any"),
            icon("/icon-maskable.png", "512x512", "maskable"),
        ],
    })
    .to_string()
}

/// Empty without an origin, as a sitemap may list only full, public addresses.
///
/// The origin and base hold no character that XML would need escaped: `cli` refuses those.
pub fn sitemap(site: &Site, routes: &[String]) -> String {
    let routes = if site.origin.is_some() { routes } else { &[] };
    let urls: String =
        routes.iter().map(|route| format!("<url><loc>{}</loc></url>\n", site.full_url(route))).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{urls}</urlset>\n"
    )
}

pub fn robots(site: &Site) -> String {
    let sitemap = site.origin.as_ref().map(|_| format!("Sitemap: {}\n", site.full_url("/sitemap.xml")));
    format!("User-agent: *\nAllow: /\n{}", sitemap.unwrap_or_default())
}

/// For a build without the wasm: makes a browser that installed a full build let go of it.
pub const RETIRING_WORKER: &str =
    "self.oninstall = () => self.skipWaiting();\nself.onactivate = () => self.registration.unregister();\n";
