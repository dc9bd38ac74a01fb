//! A value of one stored format, as a signal.

use std::marker::PhantomData;

use super::{
    area::Area,
    cell::{Cell, Change, Codec, Value},
    key::Key,
};
use crate::state::saved::formats::Saved;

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

    /// Makes a format that each tab would keep for itself outlast the tab. If it `is_shared`, it is the same in
    /// all tabs. If not, a tab that has none takes up the latest, and then goes its own way.
    pub fn outlasting_tab(mut self, is_shared: bool) -> Self {
        let lasting = self.0.key.in_area(Area::Local);
        if is_shared {
            self.0.key = lasting;
        } else {
            self.0.copy = Some(lasting);
        }
        self
    }

    /// Stops this tab from taking up what another leaves from now on.
    pub fn keep_as_it_is(&self) {
        if self.0.copy.is_some() && self.0.key.text().is_none() {
            self.set(self.peek());
        }
    }

    pub fn get(&self) -> T {
        self.0.track();
        self.peek()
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

    /// Loads now, and again whenever another page may have written. Without a saved value,
    /// or once it is cleared, `missing` stands in.
    pub fn follow(self, missing: impl Fn() -> T + 'static) {
        self.0.follow(Box::new(move || Box::new(missing())));
    }

    /// Reads, changes and writes in one step, so that two tabs lose none of each other's changes.
    pub fn update(&self, change: impl Fn(&mut T) + 'static) {
        self.0.update(erased(change), false);
    }

    pub fn set(&self, value: T) {
        self.0.update(erased(move |saved: &mut T| *saved = value.clone()), true);
    }

    /// Starts afresh at the player's wish, giving up damaged data if that is what stops the saving.
    pub fn reset(&self)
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
