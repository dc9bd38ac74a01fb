//! The keys, listed from the table that gives them their meaning.

use leptos::prelude::*;

use crate::{
    browser::{
        dialog::KEYS_ID,
        shortcuts::{Command, LETTERS},
    },
    game::{Direction, Square},
};

fn purpose(command: Command) -> &'static str {
    match command {
        Command::Digit(_) => "Play that square. They run as on a phone: 1 is top left, 9 is bottom right.",
        Command::Arrow(_) | Command::Cursor(_) => "Move the cursor.",
        Command::Choose => "Play the square under the cursor.",
        Command::Restart => "Restart, clear Analysis, or retry a puzzle.",
        Command::Undo => "Undo.",
        Command::ReadBoard => "Read the whole board to a screen reader.",
        Command::Help => "List the keys.",
        Command::Hint => "Hint.",
        Command::Previous => "Step back in Analysis, or go to the previous puzzle.",
        Command::Next => "Step forward in Analysis, or go to the next puzzle.",
        Command::Mute => "Mute or unmute.",
    }
}

#[component]
pub fn KeyList() -> impl IntoView {
    let named = [
        ("1 to 9", Command::Digit(Square::CENTER)),
        ("Enter", Command::Choose),
        ("Space", Command::Choose),
        ("Arrows", Command::Arrow(Direction::Up)),
    ];
    let keys: Vec<_> = (named.into_iter().map(|(name, command)| (name.to_owned(), purpose(command))))
        .chain(LETTERS.iter().map(|&(letter, command)| (letter.to_string(), purpose(command))))
        .collect();
    // Orca reads a dialog as one text, in which the terms of a `dl` would run together.
    let row = |same_purpose: &[(String, &'static str)]| {
        let names = same_purpose.iter().map(|(name, _)| view! { <kbd>{name.clone()}</kbd>" " });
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
pub fn KeysDialog() -> impl IntoView {
    view! {
        <dialog id=KEYS_ID aria-labelledby="keys-title" closedby="any" tabindex="-1">
            <form role="none" method="dialog">
                <div class="title">
                    <h2 id="keys-title">"Keys"</h2>
                    <button class="button primary">"Close"</button>
                </div>
                <KeyList />
            </form>
        </dialog>
    }
}
