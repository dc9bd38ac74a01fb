//! A value kept in the browser, safe from damage, newer versions, blocked storage and other tabs.

use gloo_storage::{LocalStorage, SessionStorage, Storage};
use leptos::prelude::*;

use super::dom;
use crate::game::saved::{self, Saved, Unreadable};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Browser,
    Tab,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Trouble {
    /// Storage is blocked or full, so the value lives in memory.
    NotSaving,
    /// A newer release's data is in the way, so the value lives in memory.
    Newer,
    /// Damaged data was moved to another key; saving works.
    SetAside,
}

pub struct Stored<T> {
    value: RwSignal<T>,
    slot: Slot,
}

// Deriving these would ask for `T: Copy`.
impl<T> Copy for Stored<T> {}
impl<T> Clone for Stored<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Saved + Clone + Send + Sync + 'static> Stored<T> {
    /// Holds `initial` until it is loaded, as hydration needs the server's value first.
    pub fn new(scope: Scope, initial: T) -> Self {
        let slot = Slot { scope, key: T::KEY, name: T::NAME, trouble: RwSignal::new(None) };
        Self { value: RwSignal::new(initial), slot }
    }

    pub fn get(&self) -> T {
        self.value.get()
    }

    /// The value, without subscribing to it.
    pub fn peek(&self) -> T {
        self.value.get_untracked()
    }

    /// What to tell the player, if anything is wrong.
    pub fn warning(&self) -> Option<String> {
        self.slot.warning()
    }

    /// Loads now, and again whenever another page may have written. Without a saved value,
    /// or once it is cleared, `missing` stands in.
    pub fn follow(self, missing: impl Fn() -> T + Copy + 'static) {
        let load = move || self.value.set(self.latest().unwrap_or_else(missing));
        load();
        let events: &[_] = match self.slot.scope {
            Scope::Browser => &["storage", "pageshow"],
            Scope::Tab => &["pageshow"],
        };
        for event in events {
            dom::on_window(event, Box::new(move |_| load()));
        }
    }

    /// Reads, changes and writes in one step, so that two tabs lose none of each other's changes.
    pub fn update(&self, change: impl FnOnce(&mut T)) {
        let mut value = self.latest().unwrap_or_default();
        change(&mut value);
        if self.slot.is_writable(|json| saved::read::<T>(json).err()) {
            let written = match self.slot.scope {
                Scope::Browser => LocalStorage::set(T::KEY, saved::versioned(&value)),
                Scope::Tab => SessionStorage::set(T::KEY, saved::versioned(&value)),
            };
            self.slot.note_write(written.is_ok());
        }
        self.value.set(value);
    }

    fn latest(&self) -> Option<T> {
        if self.slot.is_in_memory() {
            return Some(self.peek());
        }
        let json = self.slot.text()?;
        saved::read(&json).map_err(|why| self.slot.step_around(&json, why)).ok()
    }
}

/// The part of `Stored` that is the same for every type, so the wasm holds it once.
#[derive(Clone, Copy)]
struct Slot {
    scope: Scope,
    key: &'static str,
    name: &'static str,
    trouble: RwSignal<Option<Trouble>>,
}

impl Slot {
    /// gloo-storage throws where storage is blocked, so ask the window first.
    fn area(self) -> Option<web_sys::Storage> {
        let area = match self.scope {
            Scope::Browser => window().local_storage(),
            Scope::Tab => window().session_storage(),
        };
        area.ok().flatten().or_else(|| {
            self.trouble.set(Some(Trouble::NotSaving));
            None
        })
    }

    fn text(self) -> Option<String> {
        self.area()?.get_item(self.key).ok()?
    }

    fn is_in_memory(self) -> bool {
        matches!(self.trouble.get_untracked(), Some(Trouble::NotSaving | Trouble::Newer))
    }

    /// Whether writing would destroy nothing that we cannot read.
    fn is_writable(self, fault: fn(&str) -> Option<Unreadable>) -> bool {
        self.area().is_some() && self.text().is_none_or(|json| fault(&json).is_none())
    }

    fn note_write(self, succeeded: bool) {
        if succeeded == self.is_in_memory() {
            self.trouble.set((!succeeded).then_some(Trouble::NotSaving));
        }
    }

    fn step_around(self, json: &str, why: Unreadable) {
        self.trouble.set(Some(match why {
            Unreadable::Newer => Trouble::Newer,
            Unreadable::Damaged => self.set_aside(json).map_or(Trouble::NotSaving, |()| Trouble::SetAside),
        }));
    }

    fn set_aside(self, json: &str) -> Option<()> {
        let area = self.area()?;
        let mut spare_keys = (1_u32..).map(|copy| format!("{}.damaged.{copy}", self.key));
        let spare = spare_keys.find(|key| !matches!(area.get_item(key), Ok(Some(held)) if held != json))?;
        area.set_item(&spare, json).ok()?;
        area.remove_item(self.key).ok()
    }

    fn warning(self) -> Option<String> {
        let name = self.name;
        Some(match self.trouble.get()? {
            Trouble::NotSaving => format!("Storage is blocked or full, so your {name} won’t be kept."),
            Trouble::Newer => format!(
                "A newer version saved your {name}. That is left as it is, so changes here won’t be kept."
            ),
            Trouble::SetAside => {
                format!("Damaged data for your {name} was set aside, and we started afresh.")
            }
        })
    }
}
