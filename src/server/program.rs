//! The program: it serves the site, writes it to a folder, or plays as an engine.

use std::{
    env,
    future::pending,
    io::{self, IsTerminal},
    net::SocketAddr,
    path::Path,
    process::ExitCode,
    sync::Arc,
};

use clap::Parser;
use delivery::{Host, Stop};
use include_dir::Dir;
use tokio::net::TcpListener;
use tracing_subscriber::{
    filter::{LevelFilter, Targets},
    layer::SubscriberExt,
    util::SubscriberInitExt,
};

use super::{
    cli::{self, Cli, Command},
    health, metrics, platform,
    rooms::Rooms,
    router,
    site::{Catalog, export},
};
use crate::{
    files::{self, Files},
    pages::Site,
    text::messages::language,
};

const GET_THE_FULL_BUILD: &str =
    "For the full build, get Node.js 20.19 or later and install again, or run scripts/install in a clone";

/// Runs the `tictactoe` command with this process's arguments. `client` has the browser's
/// scripts and wasm, and is empty in a build without them.
pub fn run(client: &'static Dir) -> ExitCode {
    let outcome = if is_named_as_an_engine() { play_as_an_engine() } else { dispatch(&Cli::parse(), client) };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("tictactoe: {message}");
            ExitCode::FAILURE
        }
    }
}

/// Gomocup's managers start such a file with no arguments.
fn is_named_as_an_engine() -> bool {
    let program = env::args_os().next().unwrap_or_default();
    Path::new(&program)
        .file_name()
        .is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("pbrain-"))
}

fn dispatch(cli: &Cli, embedded: &'static Dir) -> Result<(), String> {
    match &cli.command {
        Some(Command::Engine) => play_as_an_engine(),
        Some(Command::Health) => health::check(cli.listening_address()),
        Some(Command::Export { folder, base, force }) => {
            let (site, client) = load_site(cli, embedded)?;
            write_site(site, client, folder, base.clone(), *force)
        }
        None => host(cli, embedded),
    }
}

fn play_as_an_engine() -> Result<(), String> {
    piskvork::serve(env!("CARGO_PKG_VERSION"), io::stdin().lock(), io::stdout())
        .map_err(|error| format!("cannot talk to the manager: {error}"))
}

fn load_site(cli: &Cli, embedded: &'static Dir) -> Result<(Site, Files), String> {
    let client = match &cli.client {
        Some(folder) => {
            files::read(folder).map_err(|error| format!("cannot read {}: {error}", folder.display()))?
        }
        None => files::embedded(embedded),
    };
    if let Some(folder) = &cli.locale {
        language::use_folder(folder)
            .map_err(|error| format!("cannot read the locale in {}: {error}", folder.display()))?;
    }
    let (origin, base) = cli.site_url.clone().map(|url| (url.origin, url.base)).unzip();
    let site = Site {
        origin,
        base: base.unwrap_or_default(),
        contact: cli.contact.clone(),
        source: cli.source.clone(),
        ..Site::default()
    };
    Ok((site, client))
}

#[tokio::main]
async fn host(cli: &Cli, embedded: &'static Dir) -> Result<(), String> {
    let (site, client) = load_site(cli, embedded)?;
    let stop = delivery::stop_signal().map_err(|error| format!("cannot listen for signals: {error}"))?;
    let listener = listen("--addr", cli.listening_address()).await?;
    // Each connection would say by itself that the database has gone, which the rooms say once.
    let of_connections = ["sqlx_core::pool", "sqlx::pool", "sqlx::postgres::notice"]
        .map(|target| (target, cli.log.min(LevelFilter::ERROR)));
    tracing_subscriber::fmt()
        .with_max_level(cli.log)
        .with_target(false)
        .with_ansi(std::io::stdout().is_terminal())
        .finish()
        .with(Targets::new().with_default(cli.log).with_targets(of_connections))
        .init();
    serve(listener, site, client, cli, stop).await
}

fn write_site(
    mut site: Site,
    client: Files,
    folder: &Path,
    base: Option<String>,
    force: bool,
) -> Result<(), String> {
    if client.is_empty() {
        return Err(format!(
            "cannot export: this build has no wasm, so a static site would not play. {GET_THE_FULL_BUILD}"
        ));
    }
    match base {
        Some(base) if !site.base.is_empty() && base != site.base => {
            return Err(format!("--base {base} differs from the path of --site-url, {}", site.base));
        }
        Some(base) => site.base = base,
        None => {}
    }
    site.exported = true;
    let catalog = Catalog::new(site, client);
    export::export(&catalog, folder, force)?;
    println!(
        "Wrote {} files to {}, to be served at {}",
        catalog.paths().count(),
        folder.display(),
        catalog.site.full_url("/")
    );
    if catalog.site.origin.is_none() {
        println!("Search engines and link previews need full addresses: add --site-url URL for those.");
    }
    Ok(())
}

pub(super) async fn listen(flag: &str, addr: &str) -> Result<(TcpListener, SocketAddr), String> {
    let bind = async {
        let listener = TcpListener::bind(addr.trim()).await?;
        listener.local_addr().map(|address| (listener, address))
    };
    bind.await.map_err(|error| cli::cannot_listen(flag, addr, &error))
}

pub(super) async fn serve(
    (listener, address): (TcpListener, SocketAddr),
    site: Site,
    client: Files,
    cli: &Cli,
    stop: Stop,
) -> Result<(), String> {
    if client.is_empty() {
        tracing::warn!(
            "This build has no wasm: rounds play through the server, with no score, sound or offline use. {GET_THE_FULL_BUILD}"
        );
    }
    platform::check_variables(cli, address)?;
    let rooms = Rooms::open(cli).await?;
    if let Some(addr) = &cli.metrics {
        let ((listener, address), router) =
            (listen("--metrics", addr).await?, metrics::router(rooms.clone()));
        let host =
            Host { cache: None, router, headers: Box::new(|_| Arc::default()), idle: cli.idle_timeout() };
        tokio::spawn(delivery::serve(listener, host, Box::pin(pending())));
        tracing::info!("Metrics are at http://{address}/metrics");
    }
    let catalog = Catalog::new(Site { has_rooms: rooms.is_some() && !client.is_empty(), ..site }, client);
    tracing::info!("Playing at http://{address}{}", catalog.site.base);
    delivery::serve(listener, router::host(catalog, rooms.clone(), cli.idle_timeout()), stop).await;
    if let Some(rooms) = rooms {
        rooms.hub.close().await;
    }
    tracing::info!("Stopped");
    Ok(())
}
