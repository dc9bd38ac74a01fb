//! Local and session storage.

use gloo_storage::{LocalStorage, SessionStorage, Storage};
use leptos::prelude::window;
use serde::{Serialize, de::DeserializeOwned};

use crate::state::saved::formats::PREFIX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Area {
    Local,
    Session,
}

impl Area {
    /// `None` where the browser blocks it. There gloo-storage would throw, so each call asks this first.
    pub fn raw(self) -> Option<web_sys::Storage> {
        if self == Self::Local { window().local_storage() } else { window().session_storage() }.ok()?
    }

    /// Only to compare data, or to move what cannot be read.
    pub fn text(self, key: &str) -> Option<String> {
        self.raw()?.get_item(key).ok()?
    }

    pub fn get<T: DeserializeOwned>(self, key: &str) -> Option<T> {
        self.raw()?;
        if self == Self::Local { LocalStorage::get(key) } else { SessionStorage::get(key) }.ok()
    }

    /// Whether it worked.
    pub fn set(self, key: &str, value: &impl Serialize) -> bool {
        let set = || {
            if self == Self::Local { LocalStorage::set(key, value) } else { SessionStorage::set(key, value) }
        };
        self.raw().is_some() && set().is_ok()
    }

    pub fn delete(self, key: &str) {
        _ = self.raw().map(|raw| raw.remove_item(key));
    }

    /// Only the game's own: another site may share this origin.
    pub fn keys(self) -> Vec<String> {
        let Some(raw) = self.raw() else { return Vec::new() };
        let keys = (0..raw.length().unwrap_or(0)).filter_map(|index| raw.key(index).ok()?);
        keys.filter(|key| key.split('.').next() == Some(PREFIX)).collect()
    }
}
