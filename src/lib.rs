//! Tic tac toe for the web. This is an application: it exports only its programs' entry points.

#![recursion_limit = "256"]

#[cfg(target_arch = "wasm32")]
mod allocator;
mod browser;
mod components;
mod game;
#[cfg(feature = "ssr")]
mod pages;
#[cfg(feature = "ssr")]
mod server;

#[cfg(feature = "hydrate")]
pub use components::islands::{hydrate_learn, hydrate_play};
#[cfg(feature = "ssr")]
pub use server::run;
