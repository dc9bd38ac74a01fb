//! The status line: the page's one live region.

use leptos::prelude::*;

use crate::game::{Outcome, Position};

/// The visually hidden sentence on the last event.
#[derive(Clone, Copy)]
pub struct Announcer(RwSignal<String>);

impl Announcer {
    pub fn new(sentence: String) -> Self {
        Self(RwSignal::new(sentence))
    }

    pub fn say(self, mut sentence: String) {
        // Screen readers stay silent when a live region repeats itself.
        if sentence == self.0.get_untracked() {
            sentence.push('\u{a0}');
        }
        self.0.set(sentence);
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
    view! {
        <div role="status">
            <p class="spoken">{Signal::derive(move || announcer.0.get())}</p>
            <p class=Signal::derive(move || format!("headline {}", tone.get()))>{headline}</p>
            <p class="note">{note}</p>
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
    Effect::new(move |told: Option<String>| {
        let warning = warning.get();
        if warning != told.unwrap_or_default() {
            announcer.say(format!("{} {warning}", announcer.0.get_untracked()));
        }
        warning
    });
    view! { <p class="warning">{warning}</p> }
}
