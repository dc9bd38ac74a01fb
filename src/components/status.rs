//! The status line: the page's one live region.

use leptos::prelude::*;

use super::effect::effect;
use crate::{
    browser::dialog,
    game::{Outcome, Position, query::BadLink},
};

/// What the status line has to say beyond the state of the board.
#[derive(Clone, Copy)]
pub struct Announcer {
    /// The visually hidden sentence on the last event.
    spoken: RwSignal<String>,
    /// Shown in place of the usual note.
    notice: RwSignal<String>,
}

impl Announcer {
    pub fn new() -> Self {
        Self { spoken: RwSignal::default(), notice: RwSignal::default() }
    }

    pub fn say(self, mut sentence: String) {
        // Screen readers stay silent when a live region repeats itself.
        if sentence == self.spoken.get_untracked() {
            sentence.push('\u{a0}');
        }
        self.spoken.set(sentence);
    }

    /// Shows and says `notice`, without the last event being said again.
    pub fn notify(self, notice: String) {
        self.say(String::new());
        self.notice.set(notice);
    }

    /// Screen readers read the status line again when a dialog closes, so it forgets the last event.
    pub fn open_dialog(self, id: &str) {
        dialog::open(id);
        self.spoken.set(String::new());
    }

    /// Shows what is wrong with the page's link, or clears the notice.
    pub fn set_fault(self, fault: Option<BadLink>) {
        self.notice.set(fault.map(|fault| fault.to_string()).unwrap_or_default());
    }

    pub fn clear_notice(self) {
        self.set_fault(None);
    }
}

#[component]
pub fn Status(
    announcer: Announcer,
    headline: Signal<String>,
    note: Signal<String>,
    /// The class that colours the headline.
    tone: Signal<String>,
) -> impl IntoView {
    let note = Signal::derive(move || match announcer.notice.get() {
        notice if notice.is_empty() => note.get(),
        notice => notice,
    });
    // Without roles of their own the parts are one text, so Orca reads them once and in order.
    view! {
        <div role="status">
            <p role="none" class="spoken">{Signal::derive(move || announcer.spoken.get() + " ")}</p>
            <p role="none" class=Signal::derive(move || format!("headline {}", tone.get()))>
                {Signal::derive(move || headline.get() + "\u{a0}")}
            </p>
            <p role="none" class="note">{note}</p>
        </div>
    }
}

/// The headline's class: the mark to move, or the winner's.
pub fn tone(position: Position) -> String {
    match position.outcome() {
        None => position.turn().id(),
        Some(Outcome::Win(winner)) => winner.id(),
        Some(Outcome::Draw) => "draw",
    }
    .into()
}

/// A quiet line about storage, spoken once when it appears.
#[component]
pub fn StorageWarning(warning: Signal<String>, announcer: Announcer) -> impl IntoView {
    let mut told = String::new();
    effect(move || {
        let warning = warning.get();
        if warning != told {
            announcer.say(format!("{} {warning}", announcer.spoken.get_untracked()));
        }
        told = warning;
    });
    view! { <p class="warning">{warning}</p> }
}
