//! The keys, listed from the table that gives them their meaning.

use leptos::prelude::*;

use crate::{
    browser::dialog::KEYS_ID,
    state::{
        board_kind::BoardKind,
        commands::Activity,
        keymap::{DIGITS, Keymap},
    },
    text::{commands, messages::t},
};

fn key_name(key: &str) -> String {
    match key {
        " " => t!(keys_space),
        "Enter" => t!(keys_enter),
        DIGITS => t!(keys_digits),
        _ if key.starts_with("Arrow") => t!(keys_arrows),
        _ => key.into(),
    }
}

#[component]
pub fn KeyList(keymap: Keymap) -> impl IntoView {
    let help = |command| commands::help(command, keymap.board == BoardKind::Nested);
    let mut keys: Vec<_> =
        keymap.rows().flat_map(|row| row.keys.iter().map(|key| (key_name(key), help(row.command)))).collect();
    keys.dedup();
    // Orca reads a dialog as one text, in which the terms of a `dl` would run together.
    let row = |same_purpose: &[(String, String)]| {
        let names = same_purpose.iter().map(|(name, _)| view! { <kbd>{name.clone()}</kbd>" " });
        view! {
            <li>
                <div>{names.collect_view()}<span class="spoken">":"</span></div>
                <div>{same_purpose[0].1.clone()}</div>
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
                    <h2 id="keys-title">{t!(keys_title)}</h2>
                    <button class="button primary">{t!(button_close)}</button>
                </div>
                {boards.into_iter().map(list).collect_view()}
            </form>
        </dialog>
    }
}
