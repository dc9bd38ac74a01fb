//! Where the wasm takes over the server's HTML.
//!
//! Leptos's `#[island]` would put every page's island, and a JSON reader for its props, in one
//! wasm file. Each page has its own entry point here instead, with props in `data-` attributes.

pub const ISLAND_ID: &str = "island";

#[cfg(feature = "hydrate")]
pub use entry::*;

#[cfg(feature = "hydrate")]
mod entry {
    use leptos::prelude::*;

    use super::ISLAND_ID;
    use crate::{browser::dom, components::play::Play};

    /// Makes the Play page interactive.
    pub fn hydrate_play() {
        hydrate(|query| view! { <Play query /> });
    }

    fn hydrate<V: IntoView>(island: impl FnOnce(String) -> V + 'static) {
        let Some(root) = dom::by_id::<web_sys::HtmlElement>(ISLAND_ID) else { return };
        let query = root.get_attribute("data-query").unwrap_or_default();
        leptos::mount::hydrate_from(root, move || island(query)).forget();
    }
}
