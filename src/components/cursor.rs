//! The board's cursor, which is the real focus and the board's one tab stop.

use leptos::prelude::*;

use crate::{
    browser::{dom, shortcuts::Command},
    game::Square,
};

/// `None` until the wasm takes over: with no arrow keys yet, every square is a tab stop.
#[derive(Clone, Copy)]
pub struct Cursor(RwSignal<Option<Square>>);

/// How a square was chosen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Via {
    Pointer,
    /// Enter, Space, or a screen reader's own way of pressing a button.
    Activation,
    Digit,
}

impl Cursor {
    pub fn new() -> Self {
        Self(RwSignal::new(None))
    }

    pub fn activate(self) {
        self.follow_focus(dom::focused_square().unwrap_or(Square::CENTER));
    }

    /// Whether the wasm has taken over.
    pub fn is_active(self) -> bool {
        self.0.get().is_some()
    }

    pub fn is_tab_stop(self, square: Square) -> bool {
        self.0.get().is_none_or(|cursor| cursor == square)
    }

    pub fn follow_focus(self, square: Square) {
        self.0.set(Some(square));
    }

    pub fn move_to(self, square: Square) {
        self.follow_focus(square);
        dom::focus_square(square);
    }

    /// Carries out the keys that every board shares; `false` for any other.
    pub fn run(self, command: Command, choose: impl FnOnce(Square, Via)) -> bool {
        let here = self.0.get_untracked().unwrap_or(Square::CENTER);
        let (square, via) = match command {
            Command::Arrow(direction) | Command::Cursor(direction) => (here.step(direction), None),
            Command::Digit(square) => (square, Some(Via::Digit)),
            Command::Choose => (here, Some(Via::Activation)),
            _ => return false,
        };
        self.move_to(square);
        if let Some(via) = via {
            choose(square, via);
        }
        true
    }
}
