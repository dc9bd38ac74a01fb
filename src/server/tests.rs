//! The time limits of connections and sockets: a real server on loopback, whose clock jumps over the waits.

use std::{future::pending, net::SocketAddr, time::Duration};

use clap::Parser;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::{self, timeout},
};
use tokio_tungstenite::{WebSocketStream, client_async};

use super::{cli::Cli, program};
use crate::pages::Site;

/// Shorter than any of the limits, so that none is reached in real time.
const PATIENCE: Duration = Duration::from_secs(9);
const SECONDS_BETWEEN_PINGS: u64 = 7;
const CHECK: &str = "GET /healthz HTTP/1.1\r\nhost: x\r\n\r\n";

async fn start(flags: &str) -> SocketAddr {
    let listener = program::listen("--addr", "127.0.0.1:0").await.unwrap();
    let (address, folder) = (listener.1, TempDir::new().unwrap());
    let database = format!("--database=sqlite:{}", folder.path().join("rooms.sqlite").display());
    let cli = Cli::parse_from(["tictactoe", &database].into_iter().chain(flags.split_whitespace()));
    tokio::task::spawn_local(async move {
        let _folder = folder;
        program::serve(listener, Site::default(), &[], &cli, Box::pin(pending())).await.unwrap();
    });
    address
}

/// Left paused, the clock would also jump whenever the server waits for its database or the network.
async fn skip(seconds: u64) {
    time::pause();
    time::advance(Duration::from_secs(seconds)).await;
    time::resume();
}

async fn connect(server: SocketAddr) -> TcpStream {
    TcpStream::connect(server).await.unwrap()
}

/// The whole response to a health check.
async fn check(connection: &mut TcpStream) -> String {
    connection.write_all(CHECK.as_bytes()).await.unwrap();
    let mut response = String::new();
    while !response.ends_with("\r\n\r\nok\n") {
        response.push(connection.read_u8().await.unwrap().into());
    }
    response
}

async fn last_words(mut connection: TcpStream) -> String {
    let mut words = String::new();
    timeout(PATIENCE, connection.read_to_string(&mut words)).await.expect("it is closed").unwrap();
    words
}

struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    async fn over(connection: TcpStream) -> Self {
        Self(client_async("ws://x/online/socket", connection).await.unwrap().0)
    }

    async fn send(&mut self, message: Value) {
        self.0.send(message.to_string().into()).await.unwrap();
    }

    /// The next message of which `holds` is true. It answers each ping on the way.
    async fn next(&mut self, holds: impl Fn(&Value) -> bool) -> Value {
        loop {
            let frame = timeout(PATIENCE, self.0.next()).await.unwrap().expect("it is open").unwrap();
            let message: Value = serde_json::from_slice(&frame.into_data()).unwrap();
            if message["type"] == "ping" {
                self.send(json!({"type": "pong"})).await;
            }
            if holds(&message) {
                return message;
            }
        }
    }

    async fn ask(&mut self, message: Value) -> Value {
        self.send(message).await;
        self.next(|reply| reply["type"] != "ping").await
    }

    /// With the server's answer.
    async fn entering(server: SocketAddr, room: &Value) -> (Self, Value) {
        let mut socket = Self::over(connect(server).await).await;
        let answer = socket.ask(json!({"type": "enter", "protocol": 1, "room": room})).await;
        (socket, answer)
    }
}

#[tokio::test(flavor = "local")]
async fn stalled_connections_are_closed() {
    let server = start("").await;
    let [silent, mut halfway] = [connect(server).await, connect(server).await];
    halfway.write_all(b"GET / HTTP/1.1\r\nhost:").await.unwrap();
    // A later connection has been answered, so these have been accepted.
    check(&mut connect(server).await).await;
    skip(10).await;
    for connection in [silent, halfway] {
        assert!(!last_words(connection).await.contains("200 OK"));
    }
}

#[tokio::test(flavor = "local")]
async fn idle_timeout_sets_how_long_a_connection_may_wait_between_requests() {
    let mut patient = connect(start("--idle-timeout 600").await).await;
    let mut usual = connect(start("").await).await;
    check(&mut patient).await;
    check(&mut usual).await;
    skip(599 - PATIENCE.as_secs()).await;
    assert_eq!(last_words(usual).await, "");
    assert!(check(&mut patient).await.contains("200 OK"));
}

#[tokio::test(flavor = "local")]
async fn a_busy_connection_is_told_which_response_is_its_last() {
    let mut connection = connect(start("").await).await;
    let mut responses = 1;
    while !check(&mut connection).await.contains("connection: close") {
        assert!(responses < 10);
        responses += 1;
        skip(5).await;
    }
    assert!(responses > 1);
    assert_eq!(last_words(connection).await, "");
}

#[tokio::test(flavor = "local")]
async fn a_socket_upgraded_from_an_old_connection_outlives_it_and_a_watcher_that_stops_reading_is_dropped() {
    let server = start("--max-watchers 1 --idle-timeout 25").await;
    let mut old = connect(server).await;
    check(&mut old).await;
    skip(21).await;
    let mut host = Socket::over(old).await;
    let create =
        json!({"type": "create", "protocol": 1, "game": "classic", "secret": "the secret of the host"});
    let room = host.ask(create).await["room"].take();
    let (mut guest, _) = Socket::entering(server, &room).await;
    guest.ask(json!({"type": "join", "secret": "the secret of the guest"})).await;
    let (_deaf_watcher, welcome) = Socket::entering(server, &room).await;
    assert_eq!(welcome["type"], "room");
    assert_eq!(Socket::entering(server, &room).await.1["type"], "refused");

    // Past the 75 seconds that the connection itself may have.
    for _ in 0..8 {
        skip(SECONDS_BETWEEN_PINGS).await;
        for player in [&mut host, &mut guest] {
            player.next(|message| message["type"] == "ping").await;
        }
    }
    assert_eq!(Socket::entering(server, &room).await.1["type"], "room");
    host.send(json!({"type": "move", "round": 1, "number": 1, "move": "5"})).await;
    for player in [&mut host, &mut guest] {
        assert_eq!(player.next(|view| view["moves"] == json!(["5"])).await["here"], json!(["x", "o"]));
    }
}
