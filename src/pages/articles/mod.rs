//! The pages for reading, and their diagrams.

pub mod article;
#[cfg(test)]
pub mod claims;
pub mod diagram;
pub mod faq;
pub mod figures;
pub mod guide;
pub mod markdown;
pub mod strategy;
pub mod teachers;
pub mod tree;
