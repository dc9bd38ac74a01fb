//! The command line.

use std::io;

use clap::Parser;
use tracing_subscriber::filter::LevelFilter;

/// Serves tic tac toe for the web.
#[derive(Parser)]
#[command(name = "tictactoe", version)]
pub struct Cli {
    /// Where to listen
    #[arg(long, value_name = "HOST:PORT", env = "LEPTOS_SITE_ADDR", default_value = "127.0.0.1:3000")]
    pub addr: String,

    /// How much to log: off, error, warn, info, or debug for every request
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    pub log: LevelFilter,
}

pub fn cannot_listen(addr: &str, error: &io::Error) -> String {
    let cause = match error.kind() {
        io::ErrorKind::AddrInUse => "the port is already in use. Choose another with --addr HOST:PORT".into(),
        io::ErrorKind::InvalidInput => "expected HOST:PORT, such as 127.0.0.1:3000".into(),
        _ => error.to_string(),
    };
    format!("cannot listen on {addr}: {cause}")
}
