//! How a page's logic reaches its stored values, whether in a browser or in a test.

use super::{formats::Saved, home::Home};

pub trait Shelf: Copy + Send + Sync + 'static {
    type Kept<T: Saved>: Kept<T>;

    /// It holds `initial` until it is loaded. `game` is its part of the key.
    fn keep<T: Saved>(self, game: Option<&'static str>, home: Home, initial: T) -> Self::Kept<T>;

    /// Whether what it holds outlasts the page. In a frame on another site, nothing does.
    fn lasts(self) -> bool {
        true
    }

    fn shared<T: Saved + Default>(self, game: Option<&'static str>) -> Self::Kept<T> {
        self.keep(game, Home::Shared, T::default())
    }
}

pub trait Kept<T>: Copy + Send + Sync + 'static {
    fn get(&self) -> T;

    /// Loads it, this once.
    fn load(&self) -> T;

    /// Loads now, and again whenever another page may have written. Without a saved value,
    /// or once it is cleared, `missing` stands in.
    fn follow(self, missing: impl Fn() -> T + 'static);

    /// Reads, changes and writes in one step, so that two tabs lose none of each other's changes.
    fn update(&self, change: impl Fn(&mut T) + 'static);

    fn set(&self, value: T);

    /// Starts afresh at the player's wish, giving up damaged data if that is what stops the saving.
    fn reset(&self)
    where
        T: Default;
}
