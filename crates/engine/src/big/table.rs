//! Remembers what the search found about positions, in a fixed amount of memory.

use super::cells::Cell;

/// 8 MiB.
const ENTRIES: usize = 1 << 19;

#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// All of it, so that a proof never rests on another position's entry.
    pub key: u64,
    /// A win or a loss counts from this position.
    pub score: i16,
    pub depth: i8,
    pub best: Cell,
    /// The true score is at least `score`.
    pub is_floor: bool,
    /// The true score is at most `score`.
    pub is_ceiling: bool,
}

pub struct Table(Vec<Entry>);

impl Default for Table {
    fn default() -> Self {
        Self(vec![Entry::default(); ENTRIES])
    }
}

impl Table {
    pub fn get(&self, key: u64) -> Option<Entry> {
        Some(self.0[key as usize % ENTRIES]).filter(|entry| entry.key == key)
    }

    pub fn clear(&mut self) {
        self.0.fill(Entry::default());
    }

    /// Another position's entry always gives way, so old searches never crowd out a new one.
    pub fn put(&mut self, entry: Entry) {
        self.0[entry.key as usize % ENTRIES] = entry;
    }
}
