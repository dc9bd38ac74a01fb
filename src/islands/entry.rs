//! Where each wasm file takes over the server's HTML.
//!
//! Leptos's `#[island]` would put every page's island, and a JSON reader for its props, in one file.

use leptos::{mount::hydrate_from, prelude::*};
use rules::{Rules, Variant};
use wasm_bindgen::JsCast;

use super::{
    analysis, daily, diagram,
    handover::{Handover, ISLAND_ID},
    history, online, play, puzzles, variant, variant_review,
};
use crate::state::links::routes::Routes;

/// Makes the Play page interactive.
pub fn hydrate_play() {
    hydrate(play::NAME, play::island);
}

/// Makes Analysis, Puzzles or an article's diagrams interactive, whichever this page has.
pub fn hydrate_learn() {
    hydrate(analysis::NAME, analysis::island);
    hydrate(puzzles::NAME, puzzles::island);
    hydrate_figures();
}

fn hydrate_figures() {
    let Ok(roots) = document().query_selector_all("[data-figure]") else { return };
    for root in (0..roots.length()).filter_map(|index| roots.get(index)) {
        let root: web_sys::HtmlElement = root.unchecked_into();
        let [moves, marked, label] = ["data-figure", "data-marked", "data-label"]
            .map(|name| root.get_attribute(name).unwrap_or_default());
        let takes_moves = root.has_attribute("data-takes-moves");
        hydrate_from(root, move || diagram::island(&moves, &marked, label, takes_moves)).forget();
    }
}

/// Makes the page of any game but the classic one interactive.
pub fn hydrate_variants() {
    Variant::all().for_each(|game| hydrate(game.id(), move |handover| variant::island(game, handover)));
}

/// Makes any other page interactive: a game's analysis, a room, the daily puzzle, or the history.
pub fn hydrate_extras() {
    Variant::all()
        .for_each(|game| hydrate(game.id(), move |handover| variant_review::island(game, handover)));
    hydrate(online::NAME, online::island);
    hydrate(daily::NAME, daily::island);
    hydrate(history::NAME, history::island);
}

fn hydrate<V: IntoView>(name: &str, island: impl FnOnce(Handover) -> V + 'static) {
    let Some(root) = document().get_element_by_id(ISLAND_ID) else { return };
    let data = |attribute| root.get_attribute(attribute).unwrap_or_default();
    if data("data-name") == name {
        let routes = Routes {
            base: data("data-base"),
            are_folders: root.has_attribute("data-folders"),
            has_rooms: root.has_attribute("data-rooms"),
        };
        let handover = Handover { query: data("data-query"), routes };
        hydrate_from(root.unchecked_into(), || island(handover)).forget();
    }
}
