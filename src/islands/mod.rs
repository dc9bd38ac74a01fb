//! One file for each interactive page, which puts components together.

pub mod analysis;
pub mod daily;
pub mod diagram;
pub mod endless;
#[cfg(feature = "hydrate")]
pub mod entry;
pub mod handover;
pub mod history;
pub mod ladder;
pub mod lessons;
pub mod online;
pub mod play;
pub mod puzzles;
pub mod records;
pub mod tournament;
pub mod variant;
pub mod variant_review;
