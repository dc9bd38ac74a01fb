//! The site's pages and files: served, or exported.

mod answer;
mod assets;
mod catalog;
pub mod export;
mod generated;
mod pasted;
mod provenance;

pub use answer::{answer, cached_answer};
pub use catalog::Catalog;
