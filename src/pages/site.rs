//! Where the site lives and which files it has: all that a page needs to build a URL.

use std::sync::LazyLock;

use leptos::prelude::expect_context;

#[derive(Clone, Default)]
pub struct Site {
    /// The sub-path, without a trailing slash: empty, or like `/games/ttt`.
    pub base: String,
    /// Like `https://example.org`.
    pub origin: Option<String>,
    /// Set for a static host, which serves pages as folders and sends no headers of ours.
    pub exported_policy: Option<String>,
    /// `None` in a build without the wasm.
    pub client: Option<Client>,
}

#[derive(Clone)]
pub struct Client {
    /// The versioned folder of the scripts and wasm, like `/pkg/0a1b2c`.
    pub folder: String,
    /// Changes with any file of the site.
    pub release: String,
}

impl Site {
    /// The site of the page being rendered.
    pub(super) fn current() -> Self {
        expect_context()
    }

    /// Every internal URL comes from here. `path` may have a query or a fragment.
    pub fn href(&self, path: &str) -> String {
        let (route, rest) = path.split_at(path.find(['?', '#']).unwrap_or(path.len()));
        let is_folder = self.exported_policy.is_some() && route != "/" && !route.contains('.');
        format!("{}{route}{}{rest}", self.base, if is_folder { "/" } else { "" })
    }

    /// With the origin, if it is known.
    pub fn full_url(&self, path: &str) -> String {
        format!("{}{}", self.origin.as_deref().unwrap_or_default(), self.href(path))
    }

    pub fn client_file(&self, name: &str) -> Option<String> {
        self.client.as_ref().map(|client| self.href(&format!("{}/{name}", client.folder)))
    }
}

pub(super) fn href(path: &str) -> String {
    Site::current().href(path)
}

/// The CSS of every page, which is inlined to save the round trip before the first paint.
pub fn stylesheet() -> &'static str {
    const SOURCES: &[&str] = &[
        include_str!("../../style/theme.css"),
        include_str!("../../style/page.css"),
        include_str!("../../style/controls.css"),
        include_str!("../../style/board.css"),
        include_str!("../../style/table.css"),
        include_str!("../../style/learn.css"),
        include_str!("../../style/reading.css"),
    ];
    static COMPACT: LazyLock<String> = LazyLock::new(|| {
        let css = SOURCES.concat();
        let uncommented = css.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, code)| code));
        uncommented.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
    });
    &COMPACT
}
