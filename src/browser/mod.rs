//! Thin edges to the platform. Nothing here may run while a page renders on the server.

pub mod address;
pub mod automation;
pub mod badge;
pub mod clock;
pub mod deeper;
pub mod dialog;
pub mod files;
pub mod focus;
pub mod form;
mod js;
pub mod keys;
pub mod packs;
pub mod scene;
pub mod screens;
pub mod share;
pub mod socket;
pub mod sound;
pub mod storage;
pub mod thinker;
pub mod touch;
pub mod wake_lock;
