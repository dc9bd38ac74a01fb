//! The keys, listed from the table that gives them their meaning.

use leptos::prelude::*;

use crate::{
    browser::dialog::KEYS_ID,
    state::{board_kind::BoardKind, commands::Activity, keymap::Keymap},
};

fn key_name(key: &str) -> &str {
    match key {
        " " => "Space",
        _ if key.starts_with("Arrow") => "Arrows",
        _ => key,
    }
}

#[component]
pub fn KeyList(keymap: Keymap) -> impl IntoView {
    let mut keys: Vec<_> =
        keymap.rows().flat_map(|row| row.keys.iter().map(|key| (key_name(key), row.help))).collect();
    keys.dedup();
    // Orca reads a dialog as one text, in which the terms of a `dl` would run together.
    let row = |same_purpose: &[(&'static str, &'static str)]| {
        let names = same_purpose.iter().map(|&(name, _)| view! { <kbd>{name}</kbd>" " });
        view! {
            <li>
                <div>{names.collect_view()}<span class="spoken">":"</span></div>
                <div>{same_purpose[0].1}</div>
            </li>
        }
    };
    view! { <ul class="keys">{keys.chunk_by(|a, b| a.1 == b.1).map(row).collect_view()}</ul> }
}

/// Opened by the island, but rendered here so that its text stays out of the wasm.
#[component]
pub fn KeysDialog(activity: Activity, boards: Vec<BoardKind>) -> impl IntoView {
    let is_one_of_several = boards.len() > 1;
    let list = move |board: BoardKind| {
        view! { <div class=is_one_of_several.then(|| board.only())><KeyList keymap=Keymap { activity, board } /></div> }
    };
    view! {
        <dialog id=KEYS_ID aria-labelledby="keys-title" closedby="any" tabindex="-1">
            <form role="none" method="dialog">
                <div class="title">
                    <h2 id="keys-title">"Keys"</h2>
                    <button class="button primary">"Close"</button>
                </div>
                {boards.into_iter().map(list).collect_view()}
            </form>
        </dialog>
    }
}
