//! The site's pages, rendered on the server only, so that prose never enters the wasm.

mod about;
mod analysis;
mod app;
mod article;
mod asked;
#[cfg(test)]
mod claims;
mod copy_dialog;
mod daily;
mod diagram;
mod document;
mod faq;
mod figures;
mod games;
mod guide;
mod head;
mod header;
mod history;
mod island;
mod key_list;
mod not_found;
mod online;
mod page;
mod play;
mod policy;
mod puzzles;
mod site;
mod strategy;
mod table;
mod variant;
mod wrong_base;

pub use app::{preloads, reads_query, render, routes};
pub use asked::Asked;
pub use head::LIGHT_PAPER;
pub use site::{Client, NAME, Site, Styles};
