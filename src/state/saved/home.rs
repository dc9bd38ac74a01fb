//! Which tabs see a stored value.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    /// All tabs see the same.
    Shared,
    /// Each tab has its own.
    Tab,
    /// Each tab has its own, and one that has none takes up the latest that is worth it.
    OutlastingTab,
}
