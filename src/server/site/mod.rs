//! The site's pages and files: served, or exported.

mod answer;
pub mod assets;
mod catalog;
pub mod export;
mod generated;
mod pasted;
mod provenance;

pub use answer::{answer, cached_answer};
pub use catalog::Catalog;
