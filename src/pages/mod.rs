//! The site's pages, rendered on the server only, so that prose never enters the wasm.

mod analysis;
mod articles;
mod daily;
mod embedded;
mod games;
mod history;
mod lessons;
mod online;
mod play;
mod puzzles;
mod records;
mod routes;
mod shell;

pub use routes::is_embedded;
pub use shell::{
    app::{preloads, reads_query, render, routes},
    head::{LIGHT_PAPER, MANIFEST},
    request::PageRequest,
    site::{Client, Site, Styles},
};
