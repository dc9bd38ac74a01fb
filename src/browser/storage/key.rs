//! One key of the browser's storage, and the keys beside it that hold damaged data.

use serde::de::DeserializeOwned;

use super::area::Area;
use crate::state::saved::{
    formats::{Format, Saved},
    versions::{self, Json, Unreadable},
};

#[derive(Clone, Copy)]
pub struct Key {
    pub area: Area,
    pub format: Format,
    pub game: Option<&'static str>,
}

impl Json for Key {
    fn parse<T: DeserializeOwned>(&self) -> Option<T> {
        self.area.get(&self.name())
    }
}

impl Key {
    /// In the area where that format is kept as a rule.
    pub fn of(format: Format, game: Option<&'static str>) -> Self {
        Self { area: if format.is_per_tab() { Area::Session } else { Area::Local }, format, game }
    }

    pub fn in_area(self, area: Area) -> Self {
        Self { area, ..self }
    }

    pub fn text(self) -> Option<String> {
        self.area.text(&self.name())
    }

    pub fn read<T: Saved>(self) -> Result<Option<T>, Unreadable> {
        self.text().map(|_| versions::read(&self)).transpose()
    }

    /// Whether it worked.
    pub fn write<T: Saved>(self, value: &T) -> bool {
        self.area.set(&self.name(), &versions::stamped(value))
    }

    pub fn delete(self) {
        self.area.delete(&self.name());
    }

    /// Moves its text to a spare key, if there is room. It removes first, as there may be none for two copies.
    pub fn set_aside(self) -> Option<()> {
        let (raw, text) = (self.area.raw()?, self.text()?);
        let spare = self.spare_names().find(|name| self.area.text(name).is_none_or(|held| held == text))?;
        self.delete();
        raw.set_item(&spare, &text).inspect_err(|_| _ = raw.set_item(&self.name(), &text)).ok()
    }

    pub fn delete_what_was_set_aside(self) {
        for name in self.spare_names().take_while(|name| self.area.text(name).is_some()) {
            self.area.delete(&name);
        }
    }

    /// Runs `write` in the room that this key takes, and puts it back if that doesn't help.
    pub fn give_way(self, write: &dyn Fn() -> bool) -> bool {
        let (Some(raw), Some(text)) = (self.area.raw(), self.text()) else { return false };
        self.delete();
        let has_worked = write();
        if !has_worked {
            _ = raw.set_item(&self.name(), &text);
        }
        has_worked
    }

    fn name(self) -> String {
        self.format.key(self.game)
    }

    fn spare_names(self) -> impl Iterator<Item = String> {
        (1_u32..).map(move |copy| format!("{}.damaged.{copy}", self.name()))
    }
}
