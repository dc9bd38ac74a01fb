//! Sends each request to the site or to the rooms.

use std::{sync::Arc, time::Duration};

use ::rooms::warn_rarely;
use axum::{
    Router,
    extract::State,
    http::{HeaderMap, HeaderName, HeaderValue, StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::get,
};
use delivery::{Headers, Host, Workers};
use protocol::SOCKET_PATH;

use super::{
    rooms::{self, Rooms},
    site::{self, Catalog},
};
use crate::{
    pages::{self, PageRequest, Site},
    state::links::routes::ONLINE,
    text::messages::language,
};

const NO_STORE: [(HeaderName, &str); 1] = [(header::CACHE_CONTROL, "no-store")];

struct Served {
    catalog: Catalog,
    rooms: Option<Rooms>,
    workers: Workers,
}

pub fn host(catalog: Catalog, rooms: Option<Rooms>, idle: Duration) -> Host {
    let served = Arc::new(Served { catalog, rooms, workers: Workers::start() });
    Host {
        router: router(&served),
        headers: headers_by_path(&served.catalog.site),
        idle,
        cache: Some(Box::new(move |uri, headers| site::cached_answer(&served.catalog, uri, headers))),
    }
}

fn router(served: &Arc<Served>) -> Router {
    let (site, mut router) = (&served.catalog.site, Router::new());
    let checks = Router::new().route("/healthz", get((NO_STORE, "ok\n"))).route("/readyz", get(readiness));
    if !site.base.is_empty() {
        router = router.nest(&site.base, checks.clone());
    }
    if let Some(rooms) = &served.rooms {
        router = router.route(&site.href(SOCKET_PATH), get(rooms::open_socket).with_state(rooms.clone()));
    }
    router.merge(checks).fallback(get(page)).with_state(Arc::clone(served))
}

/// Another site may frame the embedded pages, and nothing else.
fn headers_by_path(site: &Site) -> Headers {
    let ([closed, open], base) = (
        [false, true].map(|may_be_framed| Arc::new(security_headers(site, may_be_framed))),
        site.base.clone(),
    );
    Box::new(move |path| {
        let is_embedded =
            path.strip_prefix(&base).is_some_and(|path| pages::is_embedded(language::split(path).1));
        Arc::clone(if is_embedded { &open } else { &closed })
    })
}

fn security_headers(site: &Site, may_be_framed: bool) -> HeaderMap {
    let policy = site.content_policy() + if may_be_framed { "" } else { "; frame-ancestors 'none'" };
    [
        ("content-security-policy", &*policy),
        ("cross-origin-opener-policy", "same-origin"),
        ("permissions-policy", "camera=(), geolocation=(), microphone=()"),
        ("referrer-policy", "no-referrer"),
        ("x-content-type-options", "nosniff"),
    ]
    .into_iter()
    .chain((!may_be_framed).then_some(("x-frame-options", "DENY")))
    .map(|(name, value)| {
        (HeaderName::from_static(name), HeaderValue::from_str(value).expect("the policy is ASCII"))
    })
    .collect()
}

async fn readiness(State(served): State<Arc<Served>>) -> Response {
    let trouble = match &served.rooms {
        Some(rooms) => rooms.hub.trouble().await,
        None => None,
    };
    match trouble {
        Some(cause) => (StatusCode::SERVICE_UNAVAILABLE, NO_STORE, format!("{cause}.\n")).into_response(),
        None => (NO_STORE, "ready\n").into_response(),
    }
}

async fn page(State(served): State<Arc<Served>>, uri: Uri, headers: HeaderMap) -> Response {
    let query = uri.query().unwrap_or_default().to_owned();
    let route = uri.path().strip_prefix(&served.catalog.site.base).map(|path| language::split(path).1);
    let invitation = match &served.rooms {
        Some(rooms) if route == Some(ONLINE) => rooms.game_linked_by(&query).await,
        _ => None,
    };
    let shared = Arc::clone(&served);
    let answer = served
        .workers
        .run(move || site::answer(&shared.catalog, &uri, PageRequest { query, invitation }, &headers));
    answer.await.unwrap_or_else(|| {
        warn_rarely(
            "rendering",
            format_args!("More links are waiting to be drawn than this server can draw, so some get 503"),
        );
        let cause = "The server is too busy to draw that link. Try again in a moment.\n";
        (StatusCode::SERVICE_UNAVAILABLE, NO_STORE, [(header::RETRY_AFTER, "2")], cause).into_response()
    })
}
