//! Decides which key presses are ours, and leaves the rest to the browser.

use leptos::prelude::window_event_listener_untyped;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::{dialog, focus};
use crate::state::{commands::Command, keymap::Keymap};

/// How far from the board its keys reach.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    BoardOnly,
    /// Part of the board is out of view, so the keys that scroll must scroll.
    Letters,
    Everything,
}

/// A page has no `keymap` while it shows no board.
pub fn listen(
    keymap: impl Fn() -> Option<Keymap> + 'static,
    reach: impl Fn() -> Reach + 'static,
    run: impl Fn(Command) + 'static,
) {
    window_event_listener_untyped("keydown", move |event| {
        // Autofill sends a keydown that is not a keyboard event.
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let Some(command) = keymap().and_then(|keymap| our_command(event, keymap, reach())) else { return };
        event.prevent_default();
        if !event.repeat() || command.repeats() {
            run(command);
        }
    });
}

fn our_command(event: &KeyboardEvent, keymap: Keymap, reach: Reach) -> Option<Command> {
    let for_the_browser = event.ctrl_key() || event.meta_key() || event.alt_key() || event.is_composing();
    if for_the_browser || dialog::any_is_open() || focus::is_within("input, textarea, select") {
        return None;
    }
    let command = Command::of_key(&event.key(), &event.code(), keymap)?;
    let away_from_board = match command {
        Command::Arrow(_) => reach == Reach::Everything,
        // Enter and Space also press a focused button.
        Command::Choose => reach == Reach::Everything && focus::is_nowhere(),
        _ => reach != Reach::BoardOnly,
    };
    (away_from_board || focus::is_within("[role=grid]")).then_some(command)
}
