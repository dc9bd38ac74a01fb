//! The dialogs that bring a game into an analysis, and take one out.

mod export;
mod paste;

pub use export::ExportDialog;
pub use paste::PasteDialog;
