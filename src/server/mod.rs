//! The server and the export.

mod cli;
mod health;
mod metrics;
mod platform;
mod program;
mod proxy;
mod rooms;
mod router;
mod site;
#[cfg(test)]
mod tests;

pub use program::run;
