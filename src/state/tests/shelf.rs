//! Browsers and their tabs, whose storage is text in memory.

use std::{
    any::Any,
    cell::{Cell, RefCell},
    collections::HashMap,
    marker::PhantomData,
    rc::Rc,
};

use super::{backup::Memory, support::read};
use crate::state::saved::{
    formats::Saved,
    home::Home,
    player_data::Store,
    shelf::{Kept, Shelf},
};

/// What a page holds of one stored value.
struct Held<T> {
    missing: Rc<dyn Fn() -> T>,
    /// With its text. It may have more than is stored, such as a hint.
    last_set: Option<(String, T)>,
}

thread_local! {
    static AREAS: RefCell<HashMap<usize, Memory>> = RefCell::default();
    static HELD: RefCell<Vec<Box<dyn Any>>> = RefCell::default();
    static LAST_AREA: Cell<usize> = const { Cell::new(0) };
}

/// Local storage, or one tab's session storage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Area(usize);

impl Area {
    pub fn new() -> Self {
        Self(LAST_AREA.replace(LAST_AREA.get() + 1))
    }

    pub fn with<T>(self, use_it: impl FnOnce(&mut Memory) -> T) -> T {
        AREAS.with_borrow_mut(|areas| use_it(areas.entry(self.0).or_default()))
    }

    pub fn new_tab(self) -> Storage {
        Storage { local: self, session: Self::new() }
    }
}

#[derive(Clone, Copy)]
pub struct Storage {
    pub local: Area,
    pub session: Area,
}

pub struct Slot<T> {
    storage: Storage,
    game: Option<&'static str>,
    home: Home,
    index: usize,
    value: PhantomData<T>,
}

impl<T> Copy for Slot<T> {}
impl<T> Clone for Slot<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl Shelf for Storage {
    type Kept<T: Saved> = Slot<T>;

    fn keep<T: Saved>(self, game: Option<&'static str>, home: Home, initial: T) -> Slot<T> {
        let index = HELD.with_borrow_mut(|all| {
            all.push(Box::new(Held { missing: Rc::new(move || initial.clone()), last_set: None }));
            all.len() - 1
        });
        Slot { storage: self, game, home, index, value: PhantomData }
    }
}

impl<T: Saved> Slot<T> {
    fn held<R>(self, use_it: impl FnOnce(&mut Held<T>) -> R) -> R {
        HELD.with_borrow_mut(|all| use_it(all[self.index].downcast_mut().unwrap()))
    }

    fn text(self) -> Option<String> {
        self.area().with(|memory| memory.get(&T::FORMAT.key(self.game)).cloned())
    }

    fn area(self) -> Area {
        if self.home == Home::Shared { self.storage.local } else { self.storage.session }
    }
}

impl<T: Saved> Kept<T> for Slot<T> {
    fn get(&self) -> T {
        match (self.text(), self.held(|held| held.last_set.clone())) {
            (Some(text), Some((own, value))) if text == own => value,
            (Some(text), _) => read(&text).unwrap(),
            (None, _) => self.held(|held| Rc::clone(&held.missing))(),
        }
    }

    fn load(&self) -> T {
        self.get()
    }

    fn follow(self, missing: impl Fn() -> T + 'static) {
        let missing: Rc<dyn Fn() -> T> = if self.home == Home::Shared {
            Rc::new(missing)
        } else {
            let left = self.storage.local.with(|memory| memory.read::<T>(self.game));
            let first = left.filter(|_| self.home == Home::OutlastingTab).unwrap_or_else(missing);
            Rc::new(move || first.clone())
        };
        self.held(|held| held.missing = missing);
    }

    fn update(&self, change: impl Fn(&mut T) + 'static) {
        let mut value = self.get();
        change(&mut value);
        self.set(value);
    }

    fn set(&self, value: T) {
        self.area().with(|memory| memory.write(self.game, Some(&value)));
        if self.home == Home::OutlastingTab {
            self.storage.local.with(|memory| memory.write(self.game, value.outlasts_tab().then_some(&value)));
        }
        let last_set = self.text().map(|text| (text, value));
        self.held(|held| held.last_set = last_set);
    }

    fn reset(&self)
    where
        T: Default,
    {
        self.set(T::default());
    }
}
