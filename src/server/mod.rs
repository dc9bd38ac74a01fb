//! The program: it serves the site, or writes it to a folder.

mod catalog;
mod cli;
mod connections;
mod policy;
mod resource;
mod router;

use std::{io::IsTerminal, process::ExitCode};

use clap::Parser;
use tokio::net::TcpListener;
use tracing_subscriber::filter::LevelFilter;

use self::{catalog::Catalog, cli::Cli};
use crate::pages::Site;

/// The browser's scripts and wasm by file name; empty in a build without them.
type ClientFiles = &'static [(&'static str, &'static [u8])];

/// Runs the `tictactoe` command with this process's arguments.
pub fn run(client: ClientFiles) -> ExitCode {
    let cli = Cli::parse();
    let runtime = tokio::runtime::Runtime::new().map_err(|error| format!("cannot start: {error}"));
    match runtime.and_then(|runtime| runtime.block_on(serve(cli, client))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("tictactoe: {message}");
            ExitCode::FAILURE
        }
    }
}

async fn serve(cli: Cli, client: ClientFiles) -> Result<(), String> {
    let stop = connections::stop_signal().map_err(|error| format!("cannot listen for signals: {error}"))?;
    let listener =
        TcpListener::bind(&cli.addr).await.map_err(|error| cli::cannot_listen(&cli.addr, &error))?;
    let address = listener.local_addr().map_err(|error| cli::cannot_listen(&cli.addr, &error))?;
    start_logs(cli.log);
    let catalog = Catalog::new(Site::default(), client);
    catalog.compress();
    tracing::info!("Playing at http://{address}");
    connections::serve(listener, router::router(catalog), stop).await;
    tracing::info!("Stopped");
    Ok(())
}

fn start_logs(level: LevelFilter) {
    tracing_subscriber::fmt()
        .with_max_level(level)
        .with_target(false)
        .with_ansi(std::io::stdout().is_terminal())
        .init();
}
