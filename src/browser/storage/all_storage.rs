//! The browser's storage as a whole: read, changed in one step, or erased.

use leptos::prelude::window;
use protocol::View;
use web_sys::Event;

use super::{area::Area, key::Key, stored::Browser};
use crate::state::{
    online::seats::Seats,
    play::scorebook::count_online,
    saved::{
        formats::{Format, Saved},
        player_data::{PlayerData, Store},
        restores::{Restored, Restores},
        shelf::Shelf,
        versions::Unreadable,
    },
};

/// It is there for an instant, for `client/startup/erasure.js` in the other tabs.
const ERASED: &str = "tictactoe.erased";

#[derive(Clone, Default, PartialEq)]
pub struct Everything {
    pub data: PlayerData,
    pub restores: Restores,
    /// Whether some of it could not be read, and is left out.
    pub is_partial: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unchanged {
    NoRoom,
    NewerInTheWay,
}

#[derive(Default)]
struct Lasting {
    unreadable: Vec<(Key, Unreadable)>,
    has_failed: bool,
    /// This tab's own rounds that what was written supersedes.
    superseded: Vec<Key>,
}

impl Store for Lasting {
    fn read<T: Saved>(&mut self, game: Option<&'static str>) -> Option<T> {
        let key = Key::of(T::FORMAT, game).in_area(Area::Local);
        key.read().inspect_err(|&why| self.unreadable.push((key, why))).ok()?
    }

    fn write<T: Saved>(&mut self, game: Option<&'static str>, value: Option<&T>) {
        let (key, own) =
            (Key::of(T::FORMAT, game).in_area(Area::Local), Key::of(T::FORMAT, game).in_area(Area::Session));
        if own.read::<T>().ok().flatten().is_some_and(|held| !held.outlasts_tab() || own.text() == key.text())
        {
            self.superseded.push(own);
        }
        let is_damaged = key.read::<T>().is_err();
        self.has_failed |= is_damaged && key.set_aside().is_none();
        match value {
            Some(value) => self.has_failed |= !key.write(value),
            None => key.delete(),
        }
    }
}

impl Lasting {
    fn everything(&mut self) -> Everything {
        let (data, restores) = (PlayerData::gather(self), self.read(None).unwrap_or_default());
        Everything { data, restores, is_partial: !self.unreadable.is_empty() }
    }
}

/// `None` where storage is blocked.
pub fn read() -> Option<Everything> {
    Area::Local.raw().map(|_| Lasting::default().everything())
}

/// Stores what `edit` makes of the data, wholly or not at all. Damaged data in its way is set aside.
pub fn change(edit: impl FnOnce(&PlayerData, &mut Restores) -> PlayerData) -> Result<(), Unchanged> {
    let (raw, mut store) = (Area::Local.raw().ok_or(Unchanged::NoRoom)?, Lasting::default());
    let old = store.everything();
    if store.unreadable.iter().any(|&(_, why)| why == Unreadable::Newer) {
        return Err(Unchanged::NewerInTheWay);
    }
    let texts: Vec<_> =
        Area::Local.keys().into_iter().filter_map(|key| Some((Area::Local.text(&key)?, key))).collect();
    let mut restores = old.restores.clone();
    edit(&old.data, &mut restores).write_over(&old.data, &mut store);
    if restores != old.restores {
        store.write(None, Some(&restores).filter(|&restores| *restores != Restores::default()));
    }
    if store.has_failed {
        let is_as_it_was =
            |key: &String| Area::Local.text(key).is_some_and(|text| texts.contains(&(text, key.clone())));
        Area::Local.keys().iter().filter(|key| !is_as_it_was(key)).for_each(|key| Area::Local.delete(key));
        texts.iter().for_each(|(text, key)| _ = raw.set_item(key, text));
        return Err(Unchanged::NoRoom);
    }
    store.superseded.into_iter().for_each(Key::delete);
    tell_this_page();
    Ok(())
}

/// Forgets the restores that are past their time, and takes over one that an earlier release made in this tab.
pub fn tidy_restores(now: u32) {
    let key = Key::of(Format::Restored, None);
    let tidied = change(|data, restores| {
        if let Ok(Some(restored)) = key.read::<Restored>() {
            restores.take_over(&restored, now);
        }
        restores.expire(now);
        data.clone()
    });
    if tidied.is_ok() {
        key.delete();
    }
}

/// Takes in the answer to a `look`, in which rounds may have ended while the player was away.
pub fn record_online_rounds(views: &[View], now: u32) -> Option<()> {
    let key = Key::of(Format::Seats, None);
    let mut seats: Seats = key.read().ok()??;
    seats.review(views, now);
    let finished = Some(seats.count_rounds(now)).filter(|finished| !finished.is_empty())?;
    finished.into_iter().for_each(|past| count_online(Browser, Browser.shared(None), past));
    key.write(&seats);
    tell_this_page();
    Some(())
}

pub fn erase() {
    for area in [Area::Local, Area::Session] {
        area.keys().iter().for_each(|key| area.delete(key));
    }
    _ = window().set_name("");
    Area::Local.set(ERASED, &true);
    Area::Local.delete(ERASED);
    tell_this_page();
}

/// The browser tells only the other tabs.
fn tell_this_page() {
    _ = Event::new("storage").map(|event| window().dispatch_event(&event));
}
