//! Where each wasm file takes over the server's HTML.
//!
//! Leptos's `#[island]` would put every page's island, and a JSON reader for its props, in one file.

use std::mem;

use any_spawner::Executor;
use engine::stock::Stock;
use leptos::tachys::{hydration::Cursor, view::PositionState};
use rules::{Rules, Variant};
use wasm_bindgen::JsCast;

use super::{
    analysis, daily, diagram, endless,
    handover::{Handover, ISLAND_ID},
    history, ladder, lessons, online, play, puzzles, records, tournament, variant, variant_review,
};
use crate::{prelude::*, state::links::routes::Routes};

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
        let root: web_sys::Element = root.unchecked_into();
        let [moves, marked, label] = ["data-figure", "data-marked", "data-label"]
            .map(|name| root.get_attribute(name).unwrap_or_default());
        hydrate_from(root, move || diagram::island(&moves, &marked, label));
    }
}

/// Makes the page of any game but the classic one interactive.
pub fn hydrate_variants() {
    Variant::all().for_each(|game| hydrate(game.id(), move |handover| variant::island(game, handover)));
}

/// Makes the analysis of any game but the classic one interactive.
pub fn hydrate_review() {
    Variant::all()
        .for_each(|game| hydrate(game.id(), move |handover| variant_review::island(game, handover)));
}

/// Makes the lobby and its rooms interactive.
pub fn hydrate_online() {
    hydrate(online::NAME, online::island);
}

/// Makes a tournament's page interactive.
pub fn hydrate_tournament() {
    hydrate(tournament::NAME, tournament::island);
}

/// Makes the lessons, the daily puzzle or a game's endless ones interactive, whichever this page has.
pub fn hydrate_solving() {
    hydrate(lessons::NAME, lessons::island);
    hydrate(daily::NAME, daily::island);
    Stock::all().for_each(|stock| hydrate(stock.game.id(), move |handover| endless::island(stock, handover)));
}

/// Makes an analysis's dialogs for pasting and exporting a game work.
pub fn hydrate_records() {
    hydrate_on_demand(records::ID, records::island);
}

/// Fills in the ladder under a table.
pub fn hydrate_ladder() {
    hydrate_on_demand(ladder::ID, ladder::island);
}

fn hydrate_on_demand<V: IntoView>(id: &str, island: fn(Variant, Routes) -> V) {
    let (Some(page), Some(root)) =
        (document().get_element_by_id(ISLAND_ID), document().get_element_by_id(id))
    else {
        return;
    };
    let game = Variant::from_setup(&root.get_attribute("data-game").unwrap_or_default());
    _ = game.map(|game| hydrate_from(root, || island(game, routes_of(&page))));
}

/// Makes the History page interactive.
pub fn hydrate_history() {
    hydrate(history::NAME, history::island);
}

/// Leptos's own also brings the code to take over resources and errors, of which the server hands over none.
fn hydrate_from<V: IntoView>(root: web_sys::Element, view: impl FnOnce() -> V) {
    _ = Executor::init_wasm_bindgen();
    let owner = Owner::new();
    owner.set();
    let mounted = view().hydrate::<true>(&Cursor::new(root), &PositionState::default());
    // They last as long as the page.
    mem::forget((owner, mounted));
}

fn hydrate<V: IntoView>(name: &str, island: impl FnOnce(Handover) -> V + 'static) {
    let Some(root) = document().get_element_by_id(ISLAND_ID) else { return };
    let data = |attribute| root.get_attribute(attribute).unwrap_or_default();
    if data("data-name") == name {
        let handover = Handover { query: data("data-query"), routes: routes_of(&root) };
        hydrate_from(root, || island(handover));
    }
}

fn routes_of(island: &web_sys::Element) -> Routes {
    Routes {
        base: island.get_attribute("data-base").unwrap_or_default(),
        language: island.get_attribute("data-language").unwrap_or_default(),
        are_folders: island.has_attribute("data-folders"),
        has_rooms: island.has_attribute("data-rooms"),
        origin: island.get_attribute("data-origin"),
    }
}
