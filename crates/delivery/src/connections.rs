//! The accept loop. `axum::serve` would time out no connection.

use std::{
    convert::Infallible,
    io,
    net::IpAddr,
    pin::{Pin, pin},
    sync::Arc,
    time::Duration,
};

use axum::{
    Router,
    http::{HeaderMap, HeaderValue, Method, Request, StatusCode, Uri, header},
    response::Response,
};
use hyper::{
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
    time::{Instant, sleep, timeout},
};
use tracing::Level;

use crate::guard;

const LARGEST_HEAD: usize = 32 * 1024;
/// What a connection's last response may take. It ends a client that has stopped reading.
const LAST_RESPONSE_TIME: Duration = Duration::from_secs(30);
/// From this age, a response tells the client that it is the connection's last. Closing unannounced
/// would drop a request already on its way.
const RETIREMENT_AGE: Duration = Duration::from_secs(20);
const SHUTDOWN_GRACE: Duration = Duration::from_secs(3);

/// What its connection adds to a request for an upgrade.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    /// It changes when the server is to stop, which then waits a little for it to be dropped.
    pub stopping: watch::Receiver<()>,
}

/// Boxed, so that the loop is compiled here and not by its caller.
pub type Stop = Pin<Box<dyn Future<Output = ()> + Send>>;

/// Gives the answer to a GET, if that takes no work.
pub type Cache = Box<dyn Fn(&Uri, &HeaderMap) -> Option<Response> + Send + Sync>;

/// Gives the headers that every response for a path gets.
pub type Headers = Box<dyn Fn(&str) -> Arc<HeaderMap> + Send + Sync>;

/// What a listener serves, and on what terms.
pub struct Host {
    /// Asked first, because routing costs more than a cached answer.
    pub cache: Option<Cache>,
    pub router: Router,
    pub headers: Headers,
    /// The time for a request's head to arrive, and so between requests.
    pub idle: Duration,
}

impl Host {
    fn answer_at_once(&self, request: &Request<Incoming>) -> Option<Response> {
        let cache = self.cache.as_ref().filter(|_| matches!(*request.method(), Method::GET | Method::HEAD));
        guard::refusal(request).or_else(|| cache?(request.uri(), request.headers()))
    }
}

/// Serves until `stop`, then lets the responses under way finish and the sockets close.
///
/// Boxed, as an async function is compiled in the crate that awaits it, and that one is hardly optimized.
#[inline(never)]
pub fn serve(listener: TcpListener, host: Host, stop: Stop) -> Pin<Box<dyn Future<Output = ()> + Send>> {
    Box::pin(accept_until(listener, host, stop))
}

async fn accept_until(listener: TcpListener, host: Host, mut stop: Stop) {
    let host = Arc::new(host);
    let (stopping, _) = watch::channel(());
    loop {
        tokio::select! {
            () = &mut stop => break,
            accepted = listener.accept() => match accepted {
                Ok((stream, from)) => {
                    let peer = Peer { address: from.ip(), stopping: stopping.subscribe() };
                    tokio::spawn(converse(stream, Arc::clone(&host), peer));
                }
                Err(error) => {
                    // Usually out of file descriptors; timeouts will free some.
                    tracing::warn!(%error, "Cannot accept a connection");
                    sleep(Duration::from_secs(1)).await;
                }
            },
        }
    }
    drop(listener);
    stopping.send_replace(());
    _ = timeout(SHUTDOWN_GRACE, stopping.closed()).await;
}

/// It ends at an upgrade, so its time limits are not a socket's.
async fn converse(stream: TcpStream, host: Arc<Host>, peer: Peer) {
    let mut stopping = peer.stopping.clone();
    // Otherwise small responses wait tens of milliseconds for an acknowledgement.
    _ = stream.set_nodelay(true);
    let (opened, idle, host) = (Instant::now(), host.idle, &*host);
    let answer = service_fn(move |mut request: Request<Incoming>| {
        let logged =
            tracing::enabled!(Level::DEBUG).then(|| (request.method().clone(), request.uri().clone()));
        if request.headers().contains_key(header::UPGRADE) {
            request.extensions_mut().insert(peer.clone());
        }
        let headers = (host.headers)(request.uri().path());
        async move {
            let mut response = match host.answer_at_once(&request) {
                Some(response) => response,
                None => Box::pin(TowerToHyperService::new(host.router.clone()).call(request)).await?,
            };
            for (name, value) in &*headers {
                response.headers_mut().insert(name, value.clone());
            }
            if let Some((method, uri)) = logged {
                tracing::debug!(%method, path = uri.path(), status = response.status().as_u16());
            }
            if opened.elapsed() >= RETIREMENT_AGE && response.status() != StatusCode::SWITCHING_PROTOCOLS {
                response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
            }
            Ok::<_, Infallible>(response)
        }
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(idle)
        .max_header_size(LARGEST_HEAD)
        .serve_connection(TokioIo::new(stream), answer)
        .with_upgrades();
    let mut connection = pin!(connection);
    tokio::select! {
        _ = &mut connection => return,
        () = sleep(RETIREMENT_AGE + idle + LAST_RESPONSE_TIME) => return,
        _ = stopping.changed() => {}
    }
    connection.as_mut().graceful_shutdown();
    _ = connection.await;
}

/// Completes on SIGTERM or Ctrl+C.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<Stop> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(Box::pin(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    }))
}

#[cfg(not(unix))]
pub fn stop_signal() -> io::Result<Stop> {
    Ok(Box::pin(async { _ = tokio::signal::ctrl_c().await }))
}
