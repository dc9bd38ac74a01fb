//! What the site knows of a page.

use rules::Variant;

use crate::{
    islands::{ladder, records},
    prelude::Html,
};

/// Where the navigation links to a page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    Games,
    Online,
    /// With Online in a phone's menu, and behind the door to the games on a desktop.
    Tournament,
    Puzzles,
    Learn,
    /// Beside those four doors.
    Beside,
    Footer,
    Nowhere,
    /// Nowhere either: it is for a frame on another site, and has none of ours round it.
    Embedded,
}

/// Which wasm a page has.
#[derive(Clone, Copy)]
pub enum Module {
    None,
    /// It hydrates the page's island.
    AtOnce(&'static str),
    /// Likewise, and that of the ladder once that comes into view.
    WithLadder(&'static str),
    /// Likewise, and that of the records once one of their dialogs opens.
    WithRecords(&'static str),
    /// `DIAGRAMS_MODULE`, once a diagram comes into view.
    ForDiagrams,
}

pub const DIAGRAMS_MODULE: &str = "learn";

#[derive(Clone, Copy)]
pub struct Page {
    pub route: &'static str,
    pub listing: Listing,
    pub module: Module,
    /// What the next two are given. It matters only on a game's own pages.
    pub game: Variant,
    /// Its name in the navigation, its title and its description.
    pub words: fn(Variant) -> [String; 3],
    /// The HTML inside `main`. As an `AnyView`, each page would be compiled for streaming and for
    /// the DOM too, which took minutes.
    pub content: fn(Variant) -> Html,
}

impl Page {
    pub fn island_module(self) -> Option<&'static str> {
        if let Module::AtOnce(module) | Module::WithLadder(module) | Module::WithRecords(module) = self.module
        {
            Some(module)
        } else {
            None
        }
    }

    /// A wasm that it may load later.
    pub fn on_demand(self) -> Option<&'static str> {
        match self.module {
            Module::WithLadder(_) => Some(ladder::ID),
            Module::WithRecords(_) => Some(records::ID),
            Module::ForDiagrams => Some(DIAGRAMS_MODULE),
            Module::None | Module::AtOnce(_) => None,
        }
    }

    /// The name of its social preview, which a game shares with its analysis.
    pub fn preview(self) -> &'static str {
        self.route.split('/').find(|part| !part.is_empty()).unwrap_or("play")
    }
}
