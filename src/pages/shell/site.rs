//! Where the site lives and which files it has: all that a page needs to build a URL.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, OnceLock},
};

use leptos::prelude::expect_context;

use super::page::{Listing, Page};
use crate::{
    state::links::routes::{ONLINE, Routes, TOURNAMENT},
    text::messages::{for_page, language},
};

#[derive(Clone, Default)]
pub struct Site {
    /// The sub-path, without a trailing slash: empty, or like `/games/ttt`.
    pub base: String,
    /// Like `https://example.org`.
    pub origin: Option<String>,
    /// For a static host, which serves pages as folders and sends no headers of ours.
    pub exported: bool,
    /// `None` in a build without the wasm.
    pub client: Option<Client>,
    pub styles: Styles,
    pub has_rooms: bool,
    /// How to reach whoever hosts it.
    pub contact: Option<String>,
    /// Where its source code is.
    pub source: Option<String>,
}

#[derive(Clone, Default)]
pub struct Styles {
    /// Play's, inlined to save a round trip before the first paint.
    pub inline: Arc<str>,
    /// The paths of the sheet that most other pages have, of what a room adds, of what a tournament adds to that,
    /// of what any other page but a game adds, and of what an embedded one does.
    pub sheets: [String; 5],
}

type Wasm = (&'static [u8], OnceLock<BTreeSet<usize>>);

#[derive(Clone)]
pub struct Client {
    /// The versioned folder of the scripts and wasm, like `/pkg/0a1b2c`.
    pub folder: String,
    /// Inlined in every head, so that the first paint has the chosen theme and language.
    pub look_script: Arc<str>,
    /// Inlined ahead of Play's board, and allowed by its hash.
    pub early_script: Arc<str>,
    /// The glue of Play's wasm and the script that starts it, inlined and allowed likewise.
    pub play_script: Arc<str>,
    /// Only an export has it. It is inlined, as no file would load at the wrong base.
    pub wrong_base_script: Option<Arc<str>>,
    /// Each wasm by its module's name, with the messages that it uses once a page has wanted them.
    pub modules: Arc<BTreeMap<&'static str, Wasm>>,
    /// Changes with any file of the site.
    pub release: String,
}

impl Client {
    pub fn inlined(&self) -> impl Iterator<Item = &str> {
        let always = [&self.look_script, &self.early_script, &self.play_script];
        always.into_iter().chain(&self.wrong_base_script).map(|script| &**script)
    }
}

impl Site {
    /// The site of the page being rendered.
    pub fn current() -> Self {
        expect_context()
    }

    /// Every internal URL comes from here, and a page's is in the language being written. `path` may have a query or a fragment.
    pub fn href(&self, path: &str) -> String {
        self.routes().href(path)
    }

    pub fn routes(&self) -> Routes {
        Routes {
            base: self.base.clone(),
            language: language::current().prefix.clone(),
            are_folders: self.exported,
            has_rooms: self.has_rooms,
            origin: self.origin.clone(),
        }
    }

    /// Whether the page at `route` has anything to offer here.
    pub fn offers(&self, route: &str) -> bool {
        ![ONLINE, TOURNAMENT].contains(&route) || self.has_rooms
    }

    /// The addresses of the sheets that `page` links to.
    pub fn sheets_of(&self, page: Page) -> Vec<String> {
        let [common, rooms, tournaments, others, embedded] = &self.styles.sheets;
        let paths = match self.module_of(page) {
            _ if page.listing == Listing::Embedded => vec![common, embedded],
            Some("play") => vec![],
            Some("variants") => vec![common],
            Some("online") => vec![common, rooms],
            Some("tournament") => vec![common, rooms, tournaments],
            _ => vec![common, others],
        };
        paths.into_iter().map(|path| self.href(path)).collect()
    }

    pub fn module_of(&self, page: Page) -> Option<&'static str> {
        page.island_module().filter(|_| self.offers(page.route))
    }

    /// With the origin, if it is known.
    pub fn full_url(&self, path: &str) -> String {
        format!("{}{}", self.origin.as_deref().unwrap_or_default(), self.href(path))
    }

    pub fn wasm_of(&self, page: Page) -> Option<String> {
        self.client_file(&format!("{}_bg.wasm", self.module_of(page)?))
    }

    /// What the wasm of `page` has to say.
    pub fn messages_of(&self, page: Page) -> Option<String> {
        let modules = &self.client.as_ref()?.modules;
        let names = self.module_of(page).into_iter().chain(page.on_demand());
        let used: Vec<_> = names
            .filter_map(|name| modules.get(name))
            .map(|(wasm, used)| used.get_or_init(|| for_page::used_by(wasm)))
            .collect();
        (!used.is_empty()).then(|| for_page::lines(|index| used.iter().any(|used| used.contains(&index))))
    }

    /// The glue and the wasm of one that is loaded on demand.
    pub fn program(&self, module: &str) -> [Option<String>; 2] {
        [".js", "_bg.wasm"].map(|ending| self.client_file(&[module, ending].concat()))
    }

    pub fn client_file(&self, name: &str) -> Option<String> {
        self.client.as_ref().map(|client| self.href(&format!("{}/{name}", client.folder)))
    }
}

pub fn href(path: &str) -> String {
    Site::current().href(path)
}
