//! How a value is kept, whatever its type. `Stored` gives it one: this is compiled once for all of them.

use std::{any::Any, rc::Rc};

use super::{area::Area, key::Key};
use crate::{
    prelude::*,
    state::saved::{formats::Format, versions::Unreadable},
    text::saved::storage::{self, Trouble},
};

pub type Value = Box<dyn Any>;
pub type Change = Box<dyn Fn(&mut dyn Any)>;

/// What only the type knows.
pub struct Codec {
    pub read: fn(Key) -> Result<Option<Value>, Unreadable>,
    pub write: fn(Key, &dyn Any) -> bool,
    pub outlasts_tab: fn(&dyn Any) -> bool,
    /// What a change starts from while nothing is saved.
    pub initial: Box<dyn Fn() -> Value>,
}

struct State {
    codec: Codec,
    value: Value,
    /// Changes that could not be written. They are made again on top of whatever other tabs have
    /// written since, as writing back a total held in memory would lose that.
    unsaved: Vec<Change>,
    /// The value as it was last loaded or written, by which the tab knows its own `copy`.
    text: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub key: Key,
    /// Where a tab leaves its own value, for a later tab to take up.
    pub copy: Option<Key>,
    state: StoredValue<State, LocalStorage>,
    changed: Trigger,
    trouble: RwSignal<Option<Trouble>>,
}

impl Cell {
    pub fn new(key: Key, codec: Codec) -> Self {
        let state = State { value: (codec.initial)(), codec, unsaved: Vec::new(), text: None };
        Self {
            key,
            copy: None,
            state: StoredValue::new_local(state),
            changed: Trigger::new(),
            trouble: RwSignal::new(None),
        }
    }

    pub fn track(&self) {
        self.changed.track();
    }

    pub fn look(&self, look: &mut dyn FnMut(&dyn Any)) {
        look(&*self.state.read_value().value);
    }

    pub fn warning(&self) -> Option<String> {
        Some(storage::warning(self.trouble.get()?, self.key.format))
    }

    pub fn follow(self, missing: Box<dyn Fn() -> Value>) {
        let load = Rc::new(move || {
            self.hold(self.saved().ok().flatten().unwrap_or_else(&missing));
            self.state.write_value().text = self.key.text().or_else(|| self.copy?.text());
        });
        load();
        // After these, another page may have written.
        let events: &[_] =
            if self.key.area == Area::Local { &["storage", "pageshow"] } else { &["pageshow"] };
        for event in events {
            let load = Rc::clone(&load);
            window_event_listener_untyped(event, move |_| load());
        }
        window_event_listener_untyped("pagehide", move |_| {
            // Space may have been freed since, and another tab may have finished with the copy.
            self.save();
            if self.key.text().is_some() && self.copy.is_some_and(|copy| copy.text().is_none()) {
                self.leave_copy();
            }
        });
    }

    /// With `is_whole`, the change makes those before it pointless.
    pub fn update(&self, change: Change, is_whole: bool) {
        let mut state = self.state.write_value();
        if is_whole {
            state.unsaved.clear();
        }
        state.unsaved.push(change);
        drop(state);
        self.save();
    }

    /// Gives up damaged data, if that is what stops the saving.
    pub fn force_save(&self) {
        if !self.state.read_value().unsaved.is_empty() {
            self.key.delete_what_was_set_aside();
            if self.read(self.key).err() == Some(Unreadable::Damaged) {
                self.key.delete();
            }
            self.save();
        }
    }

    /// Gives whether it may be written.
    pub fn load(&self) -> bool {
        let saved = self.saved();
        let is_writable = saved.is_ok();
        self.hold(saved.ok().flatten().unwrap_or_else(|| (self.state.read_value().codec.initial)()));
        is_writable
    }

    fn save(&self) {
        if self.state.read_value().unsaved.is_empty() {
            return;
        }
        if self.load() && self.write(self.key) {
            self.leave_copy();
            let mut state = self.state.write_value();
            state.unsaved.clear();
            state.text = self.key.text();
        }
    }

    /// A value that is not worth taking up removes this tab's own copy, and never another's.
    fn leave_copy(&self) {
        let (Some(copy), state) = (self.copy, self.state.read_value()) else { return };
        if (state.codec.outlasts_tab)(&*state.value) {
            _ = self.read(copy).is_ok() && self.write(copy);
        } else if copy.text() == state.text {
            copy.delete();
        }
    }

    /// Holds `value`, with the unsaved changes made to it.
    fn hold(&self, mut value: Value) {
        self.state.read_value().unsaved.iter().for_each(|change| change(&mut *value));
        self.state.write_value().value = value;
        self.changed.notify();
    }

    /// What is under its key, or else what an earlier tab has left.
    fn saved(&self) -> Result<Option<Value>, Unreadable> {
        Ok(self.read(self.key)?.or_else(|| self.read(self.copy?).ok()?))
    }

    /// An error means that data which cannot be read is still in the way.
    fn read(&self, key: Key) -> Result<Option<Value>, Unreadable> {
        let (found, trouble) = match (self.state.read_value().codec.read)(key) {
            _ if key.area.raw().is_none() => (Ok(None), Trouble::NotSaving),
            Ok(value) => return Ok(value),
            Err(Unreadable::Newer) => (Err(Unreadable::Newer), Trouble::Newer),
            Err(Unreadable::Damaged) if key.set_aside().is_some() => (Ok(None), Trouble::SetAside),
            Err(Unreadable::Damaged) => (Err(Unreadable::Damaged), Trouble::NotSaving),
        };
        self.trouble.set(Some(trouble));
        found
    }

    /// Whether it worked. In a full store, the history is the first thing to give way.
    fn write(&self, key: Key) -> bool {
        let state = self.state.read_value();
        let write = || (state.codec.write)(key, &*state.value);
        let history = Key::of(Format::History, None).in_area(key.area);
        let trouble = match self.trouble.get_untracked() {
            kept if write() => {
                kept.filter(|trouble| matches!(trouble, Trouble::SetAside | Trouble::HistoryDropped))
            }
            _ if key.format != Format::History && history.give_way(&write) => Some(Trouble::HistoryDropped),
            _ => Some(Trouble::NotSaving),
        };
        self.trouble.set(trouble);
        let is_written = trouble != Some(Trouble::NotSaving);
        if is_written && key.format.is_worth_keeping() {
            // For `client/startup/persist.js`.
            _ = web_sys::Event::new("worth-keeping").map(|event| window().dispatch_event(&event));
        }
        is_written
    }
}
