//! Tic tac toe for the web. This is an application: it exports only its programs' entry points.

#![recursion_limit = "256"]

#[cfg(target_arch = "wasm32")]
mod allocator;
mod browser;
mod components;
mod games;
mod islands;
#[cfg(feature = "ssr")]
mod pages;
#[cfg(feature = "ssr")]
mod server;
mod state;
mod text;

#[cfg(feature = "hydrate")]
pub use islands::entry::*;
#[cfg(feature = "ssr")]
pub use server::run;
