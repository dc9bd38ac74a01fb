//! What a request asks of a page, beyond its route.

use leptos::prelude::expect_context;
use rules::Variant;

#[derive(Clone, Default)]
pub struct PageRequest {
    pub query: String,
    /// The game of the room that the query names.
    pub invitation: Option<Variant>,
}

impl PageRequest {
    /// That of the page being rendered.
    pub fn current() -> Self {
        expect_context()
    }
}
