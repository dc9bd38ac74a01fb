//! Reading and writing the site's links.

pub mod fields;
pub mod pasted;
pub mod query;
pub mod room_links;
pub mod routes;
pub mod table_links;
