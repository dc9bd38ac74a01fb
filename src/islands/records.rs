//! An analysis's dialogs for pasting and exporting a game. Their readers are large, so their wasm loads on demand.

use rules::Variant;

use crate::{
    components::records::{ExportDialog, PasteDialog},
    prelude::*,
    state::links::routes::Routes,
};

/// Of its root, and its wasm.
pub const ID: &str = "records";

pub fn island(game: Variant, routes: Routes) -> impl IntoView {
    view! { <PasteDialog game routes=routes.clone() /> <ExportDialog game routes /> }
}
