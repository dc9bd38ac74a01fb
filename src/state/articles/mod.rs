//! The diagrams in the articles.

pub mod diagram_steps;
