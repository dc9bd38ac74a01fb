//! The keys, listed from the table that gives them their meaning.

use crate::{
    browser::dialog::KEYS_ID,
    components::frame::dialogs::{modal, title},
    prelude::*,
    state::{
        board_kind::BoardKind,
        commands::{Activity, Command},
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
            <li class=(same_purpose[0].1 == help(Command::Mute)).then_some("of-sound")>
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
    let content = title(KEYS_ID, t!(keys_title), t!(button_close))
        + boards.into_iter().map(|board| list(board).rendered()).collect::<Html>();
    view! { <dialog {..modal(KEYS_ID)}><form role="none" method="dialog" inner_html=content></form></dialog> }
}
