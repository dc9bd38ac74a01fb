//! Tic tac toe for the web. This is an application: it exports only its programs' entry points.
//!
//! Without `views`, only the logic is compiled: `state`, `text` and `games`, with no Leptos and no DOM to call.
//! As a crate of their own they would have to export everything, and no lint would find what is unused.

#![recursion_limit = "256"]
#![cfg_attr(not(feature = "views"), allow(dead_code, unused_imports))]

#[cfg(target_arch = "wasm32")]
mod allocator;
#[cfg(feature = "views")]
mod browser;
#[cfg(feature = "views")]
mod components;
#[cfg(not(target_arch = "wasm32"))]
mod files;
mod games;
#[cfg(feature = "views")]
mod islands;
#[cfg(feature = "ssr")]
mod pages;
#[cfg(feature = "views")]
mod prelude;
#[cfg(feature = "ssr")]
mod server;
mod state;
mod text;

#[cfg(feature = "hydrate")]
pub use islands::entry::*;
#[cfg(feature = "ssr")]
pub use server::run;
