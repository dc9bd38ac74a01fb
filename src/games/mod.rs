//! One descriptor for each game. Its pages, their routes, its card and its artwork all follow from that.

// The wasm draws no page, so has no use for these two.
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
pub mod about;
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
pub mod figure;
mod variant;

mod big;
mod classic;
mod gomoku;
mod reverse;
mod ultimate;
mod vanishing;
