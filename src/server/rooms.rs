//! Opens the rooms' database, and lets this site's pages reach the rooms by a socket.

use std::{fs, sync::Arc};

use axum::{
    Extension,
    extract::{
        RawQuery, State,
        ws::{WebSocketUpgrade, rejection::WebSocketUpgradeRejection},
    },
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use delivery::Peer;
use rooms::{Hub, Location, warn_rarely};
use rules::Variant;

use super::{cli::Cli, proxy::Proxy};
use crate::state::links::{query::Query, room_links};

/// For pages, the database and the listener.
const FILES_BESIDE_SOCKETS: u64 = 1000;

#[derive(Clone)]
pub struct Rooms {
    pub hub: Arc<Hub>,
    /// That of `--site-url`.
    origin: Option<Arc<str>>,
    proxy: Proxy,
}

impl Rooms {
    /// `None` if there are to be none, or if the default database cannot be used.
    pub async fn open(cli: &Cli) -> Result<Option<Self>, String> {
        let started = match cli.database_url() {
            Some(url) if url.eq_ignore_ascii_case("none") => return Ok(None),
            // Not through clap, which would repeat a password in its complaint.
            Some(url) => Ok(start(url.parse().map_err(|cause| format!("--database: {cause}"))?, cli).await?),
            None => async { start(default_location()?, cli).await }.await,
        };
        let warn = |cause: &String| {
            tracing::warn!("Serving everything but rooms: {cause}. Choose a place with --database")
        };
        let origin = cli.site_url.as_ref().map(|url| url.origin.as_str().into());
        Ok(started.inspect_err(warn).ok().map(|hub| Self { hub, origin, proxy: cli.proxy.clone() }))
    }

    pub async fn game_linked_by(&self, query: &str) -> Option<Variant> {
        self.hub.game_in(room_links::room(Query(query))?.ok()?).await
    }

    fn is_ours(&self, origin: &str, request: &HeaderMap) -> bool {
        // No page can set either header on a socket.
        let mut hosts = ["host", "x-forwarded-host"].into_iter().filter_map(|name| request.get(name));
        self.origin.as_deref() == Some(origin)
            || origin.split_once("://").is_some_and(|(_, host)| hosts.any(|ours| ours == host))
    }
}

fn default_location() -> Result<Location, String> {
    let folder = dirs::data_local_dir().ok_or("this user has no data folder")?.join("tictactoe");
    fs::create_dir_all(&folder).map_err(|error| format!("cannot create {}: {error}", folder.display()))?;
    Ok(Location::file(&folder.join("rooms.sqlite")))
}

async fn start(location: Location, cli: &Cli) -> Result<Arc<Hub>, String> {
    let wanted = u64::from(cli.limits.max_sockets) + FILES_BESIDE_SOCKETS;
    let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted);
    let mut limits = cli.limits;
    if files < wanted {
        // A refusal is better than a server that can open nothing.
        limits.max_sockets = files.saturating_sub(FILES_BESIDE_SOCKETS).max(files / 2) as u32;
        tracing::warn!("The open-file limit of {files} allows only {} sockets", limits.max_sockets);
    }
    Hub::start(&location, limits).await.inspect(|_| tracing::info!("Rooms are kept in {location}"))
}

/// A browser tells a page nothing of why its socket failed. So the page asks again without an upgrade,
/// and names its `origin` in the query.
pub async fn open_socket(
    State(rooms): State<Rooms>,
    peer: Option<Extension<Peer>>,
    RawQuery(query): RawQuery,
    request: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    let origin = match upgrade {
        // A browser's own word, which holds behind a proxy that changes the host.
        Ok(_) if request.get("sec-fetch-site").is_some_and(|site| site == "same-origin") => None,
        // A client that names no origin is no browser, so no other site's page is behind it.
        Ok(_) => request.get(header::ORIGIN).map(|origin| origin.to_str().unwrap_or_default().to_owned()),
        Err(_) => form_urlencoded::parse(query.unwrap_or_default().as_bytes())
            .find_map(|(key, value)| (key == "origin").then(|| value.into_owned())),
    };
    let refuse =
        |status, cause| (status, [(header::CACHE_CONTROL, "no-store")], format!("{cause}\n")).into_response();
    match (upgrade, peer) {
        _ if origin.is_some_and(|origin| !rooms.is_ours(&origin, &request)) => {
            let cause = "A socket was refused, as its page's origin is neither the request's Host nor --site-url. \
                         Behind a proxy, pass the Host header on, or set --site-url.";
            warn_rarely("origin", format_args!("{cause}"));
            refuse(StatusCode::FORBIDDEN, cause)
        }
        (Ok(upgrade), Some(Extension(Peer { address, stopping }))) => rooms::accept(
            rooms.hub,
            upgrade,
            rooms.proxy.client_address(&request).unwrap_or(address),
            stopping,
        ),
        _ => refuse(
            StatusCode::UPGRADE_REQUIRED,
            "This address takes only WebSockets. A proxy must pass the Upgrade header on.",
        ),
    }
}
