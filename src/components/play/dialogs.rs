//! The dialogs of a table in play, for its session to open.

use leptos::{html::Dialog, prelude::*};

/// Those of a match's form: the two names, and the target.
pub const MATCH_FIELDS: [&str; 3] = ["x", "o", "wins"];

#[derive(Clone, Copy, Default)]
pub struct Dialogs {
    pub settings: NodeRef<Dialog>,
    /// Whether Settings shows the opponents alone.
    pub is_about_opponent: RwSignal<bool>,
    pub reset: NodeRef<Dialog>,
    pub new_match: NodeRef<Dialog>,
}
