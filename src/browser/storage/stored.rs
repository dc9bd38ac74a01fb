//! A value of one stored format, as a signal.

use std::marker::PhantomData;

use leptos::prelude::document;

use super::{
    area::Area,
    cell::{Cell, Change, Codec, Value},
    key::Key,
};
use crate::state::saved::{
    formats::Saved,
    home::Home,
    shelf::{Kept, Shelf},
};

/// The browser's storage.
#[derive(Clone, Copy)]
pub struct Browser;

impl Shelf for Browser {
    type Kept<T: Saved> = Stored<T>;

    fn keep<T: Saved>(self, game: Option<&'static str>, home: Home, initial: T) -> Stored<T> {
        let mut stored = Stored::new(game, initial);
        let key = stored.0.key;
        stored.0.key = key.in_area(if home == Home::Shared { Area::Local } else { Area::Session });
        stored.0.copy = (home == Home::OutlastingTab).then(|| key.in_area(Area::Local));
        stored
    }

    fn lasts(self) -> bool {
        document().document_element().and_then(|page| page.get_attribute("class")).as_deref()
            != Some("embedded")
    }
}

pub struct Stored<T>(Cell, PhantomData<T>);

// Deriving these would ask for `T: Copy`.
impl<T> Copy for Stored<T> {}
impl<T> Clone for Stored<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Saved> Stored<T> {
    /// Holds `initial` until it is loaded, as hydration needs the server's value first.
    /// `game` is its part of the key.
    pub fn new(game: Option<&'static str>, initial: T) -> Self {
        let codec = Codec {
            read: |key| Ok(key.read::<T>()?.map(|value| Box::new(value) as Value)),
            write: |key, value| value.downcast_ref::<T>().is_some_and(|value| key.write(value)),
            outlasts_tab: |value| value.downcast_ref().is_some_and(T::outlasts_tab),
            initial: Box::new(move || Box::new(initial.clone())),
        };
        Self(Cell::new(Key::of(T::FORMAT, game), codec), PhantomData)
    }

    /// The value, without subscribing to it.
    pub fn peek(&self) -> T {
        let mut copy = None;
        self.0.look(&mut |value| copy = value.downcast_ref::<T>().cloned());
        copy.expect("only a T is ever kept")
    }

    /// What to tell the player, if anything is wrong.
    pub fn warning(&self) -> Option<String> {
        self.0.warning()
    }
}

impl<T: Saved> Kept<T> for Stored<T> {
    fn get(&self) -> T {
        self.0.track();
        self.peek()
    }

    fn load(&self) -> T {
        self.0.load();
        self.peek()
    }

    fn follow(self, missing: impl Fn() -> T + 'static) {
        self.0.follow(Box::new(move || Box::new(missing())));
    }

    fn update(&self, change: impl Fn(&mut T) + 'static) {
        self.0.update(erased(change), false);
    }

    fn set(&self, value: T) {
        self.0.update(erased(move |saved: &mut T| *saved = value.clone()), true);
    }

    fn reset(&self)
    where
        T: Default,
    {
        self.set(T::default());
        self.0.force_save();
    }
}

fn erased<T: 'static>(change: impl Fn(&mut T) + 'static) -> Change {
    Box::new(move |value| _ = value.downcast_mut().map(&change))
}
