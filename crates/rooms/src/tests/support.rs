//! Fresh databases, and clients that need no socket.

use std::{
    net::Ipv4Addr,
    sync::{Arc, LazyLock},
    time::Duration,
};

use clap::Parser;
use protocol::{Person, Reply, View};
use serde_json::{Value, json};
use sqlx::{
    AssertSqlSafe, ConnectOptions, Executor, PgConnection, SqliteConnection, postgres::PgConnectOptions,
};
use tempfile::TempDir;

use crate::{
    Hub, Limits, Location,
    refusal::Refused,
    room::Side,
    secret::SecretHash,
    store::migrator,
    time::{Millis, SECOND, now},
    visitor::Visitor,
};

pub const HOST: &str = "the host's secret words";
pub const GUEST: &str = "the guest's secret words";

/// A whole second, as the database keeps no finer time for a room's last change.
pub static START: LazyLock<Millis> = LazyLock::new(|| now() / SECOND * SECOND);

pub fn hash(secret: &str) -> SecretHash {
    SecretHash::of(secret).unwrap()
}

pub fn side(secret: &str) -> Side {
    Side::new(hash(secret), Person::generated(7))
}

pub fn limits(flags: &str) -> Limits {
    #[derive(Parser)]
    struct Flags {
        #[command(flatten)]
        limits: Limits,
    }
    Flags::parse_from(["test"].into_iter().chain(flags.split_whitespace())).limits
}

pub fn sqlite() -> (Location, TempDir) {
    let folder = TempDir::new().unwrap();
    (Location::file(&folder.path().join("rooms.sqlite")), folder)
}

pub async fn postgres() -> Location {
    let url = std::env::var("TEST_POSTGRES").expect("run this through scripts/lib/with-postgres.sh");
    let (server, name) =
        (url.parse::<PgConnectOptions>().unwrap(), format!("test_{}", getrandom::u64().unwrap()));
    server.connect().await.unwrap().execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await.unwrap();
    Location::Postgres(Box::new(server.database(&name)))
}

/// A connection beside the servers', as a host's own would be.
pub enum Outsider {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

impl Outsider {
    pub async fn of(location: &Location) -> Self {
        match location {
            Location::Sqlite(options) => Self::Sqlite(options.connect().await.unwrap()),
            Location::Postgres(options) => Self::Postgres(options.connect().await.unwrap()),
        }
    }

    pub async fn migrate_to(&mut self, version: i64) {
        match self {
            Self::Sqlite(connection) => migrator(0).run_to(version, connection).await.unwrap(),
            Self::Postgres(connection) => migrator(1).run_to(version, connection).await.unwrap(),
        }
    }

    pub async fn run(&mut self, sql: &str) {
        match self {
            Self::Sqlite(connection) => _ = connection.execute(AssertSqlSafe(sql)).await.unwrap(),
            Self::Postgres(connection) => _ = connection.execute(AssertSqlSafe(sql)).await.unwrap(),
        }
    }
}

/// Makes a test for each database out of a function that takes a fresh one.
macro_rules! on_both {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            #[tokio::test]
            async fn sqlite() {
                let (location, _folder) = crate::tests::support::sqlite();
                super::$test(location).await;
            }

            #[tokio::test]
            async fn postgres() {
                super::$test(crate::tests::support::postgres().await).await;
            }
        }
    )*};
}
pub(crate) use on_both;

pub struct Client(pub Visitor);

impl Client {
    pub fn of(hub: &Arc<Hub>) -> Self {
        Self(Visitor::new(Arc::clone(hub), hub.gate.admit(Ipv4Addr::LOCALHOST.into(), hub.limits).unwrap()))
    }

    pub async fn raw(&mut self, text: &str) -> Result<Option<Reply>, Refused> {
        self.0.answer(text, std::pin::pin!(std::future::pending())).await
    }

    pub async fn say(&mut self, message: Value) -> Result<View, Refused> {
        match self.raw(&message.to_string()).await? {
            Some(Reply::Room(view)) => Ok(*view),
            other => panic!("{message} got {other:?}"),
        }
    }

    pub async fn create(&mut self, game: &str) -> Result<View, Refused> {
        self.say(json!({"type": "create", "protocol": 1, "game": game, "secret": HOST})).await
    }

    pub async fn enter(&mut self, room: &str, secret: Option<&str>) -> Result<View, Refused> {
        self.say(json!({"type": "enter", "protocol": 1, "room": room, "secret": secret})).await
    }

    pub async fn join(&mut self, secret: &str) -> Result<View, Refused> {
        self.say(json!({"type": "join", "secret": secret})).await
    }

    pub async fn play(&mut self, number: u32, name: &str) -> Result<View, Refused> {
        self.say(json!({"type": "move", "round": 1, "number": number, "move": name})).await
    }

    pub async fn seek(&mut self, game: &str, secret: &str, browser: &str) {
        let person = json!({"face": "fox", "number": 27, "name": "Ana"});
        let seek = json!({"type": "seek", "protocol": 1, "game": game, "secret": secret, "browser": browser, "person": person});
        assert_eq!(self.raw(&seek.to_string()).await, Ok(None));
    }

    /// Waits for a message in which `pick` finds something.
    pub async fn next<T>(&mut self, pick: impl Fn(Reply) -> Option<T>) -> T {
        let listen = async {
            loop {
                let news = self.0.news().await;
                if let Some(found) = self.0.tell(news).await.unwrap().and_then(&pick) {
                    return found;
                }
            }
        };
        tokio::time::timeout(Duration::from_secs(30), listen).await.unwrap()
    }

    /// Waits to be told of a room of which `holds` is true.
    pub async fn hears(&mut self, holds: impl Fn(&View) -> bool) -> View {
        self.next(|reply| if let Reply::Room(view) = reply { Some(*view).filter(&holds) } else { None }).await
    }
}

/// Two servers, where the database allows that.
pub async fn hubs(location: &Location) -> [Arc<Hub>; 2] {
    let first = Hub::start(location, limits("")).await.unwrap();
    match location {
        Location::Sqlite(_) => [Arc::clone(&first), first],
        Location::Postgres(_) => [first, Hub::start(location, limits("")).await.unwrap()],
    }
}

pub async fn seated([first, second]: &[Arc<Hub>; 2]) -> (Client, Client, String) {
    let (mut host, mut guest) = (Client::of(first), Client::of(second));
    let room = host.create("classic").await.unwrap().room;
    guest.enter(&room, None).await.unwrap();
    guest.join(GUEST).await.unwrap();
    (host, guest, room)
}
