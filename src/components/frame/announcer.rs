//! What the status line has to say beyond the state of the board.

use wasm_bindgen::JsCast;
use web_sys::CustomEvent;

use crate::prelude::*;

#[derive(Clone, Copy)]
pub struct Announcer {
    /// The visually hidden sentence on the last event.
    pub spoken: RwSignal<String>,
    /// Visually hidden too, and said after all the rest.
    pub closing: RwSignal<String>,
    /// Shown in place of the usual note.
    pub notice: RwSignal<String>,
    /// Shown in place of both, for as long as it holds.
    pub trouble: RwSignal<String>,
    /// Screen readers read the whole line at each change, so a note that is no news is hidden from them.
    pub note_is_old: RwSignal<bool>,
    /// Whether what was last spoken is shown too.
    pub is_reading: RwSignal<bool>,
}

impl Announcer {
    pub fn new() -> Self {
        let (text, flag) = (RwSignal::default, RwSignal::default);
        Self {
            spoken: text(),
            closing: text(),
            notice: text(),
            trouble: text(),
            note_is_old: flag(),
            is_reading: flag(),
        }
    }

    /// Speaks for the page's scripts too, which have no live region of their own.
    pub fn listen(self) {
        window_event_listener_untyped("announce", move |event| {
            self.conclude(event.unchecked_ref::<CustomEvent>().detail().as_string().unwrap_or_default());
        });
        // The last word was the score, which another tab may have changed.
        window_event_listener_untyped("storage", move |_| self.closing.set(String::new()));
        // Screen readers read the status line again when a dialog closes, so it forgets the last event.
        window_event_listener_untyped("dialog-opened", move |_| {
            self.is_reading.set(false);
            self.spoken.set(String::new());
            self.closing.set(String::new());
        });
    }

    /// Says what has changed the board, and then the headline and the note.
    pub fn say(self, mut sentence: String) {
        // Screen readers stay silent when a live region repeats itself.
        if sentence == self.spoken.get_untracked() {
            sentence.push('\u{a0}');
        }
        self.spoken.set(sentence);
        self.closing.set(String::new());
        self.note_is_old.set(false);
        self.is_reading.set(false);
    }

    /// Says something that leaves the board as it is, without the note being said again.
    pub fn remark(self, sentence: String) {
        self.say(sentence);
        self.note_is_old.set(true);
    }

    /// A remark that is shown too, in the note's place.
    pub fn read_out(self, reading: String) {
        self.remark(reading);
        self.is_reading.set(true);
    }

    /// Adds to the end of what was last said.
    pub fn conclude(self, sentence: String) {
        self.closing.set(sentence);
    }

    /// Shows and says `notice`, without the last event being said again.
    pub fn notify(self, notice: &str) {
        self.say(String::new());
        self.notice.set(notice.into());
    }

    /// Shows a notice with whatever is said next, or clears it.
    pub fn set_notice(self, notice: Option<String>) {
        self.notice.set(notice.unwrap_or_default());
    }

    /// Clears `notice`, unless another has taken its place.
    pub fn withdraw(self, notice: &str) {
        if self.notice.get_untracked() == notice {
            self.set_notice(None);
        }
    }
}
