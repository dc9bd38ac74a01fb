//! What the server tells the wasm about an island, in its root's `data-` attributes.

use crate::state::links::routes::Routes;

pub const ISLAND_ID: &str = "island";

pub struct Handover {
    /// A cached or exported page was rendered without the query that is in its address.
    pub query: String,
    pub routes: Routes,
}
