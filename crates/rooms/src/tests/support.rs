//! Fresh databases, and clients that need no socket.

use std::{net::Ipv4Addr, sync::Arc, time::Duration};

use clap::Parser;
use protocol::{Reply, View};
use serde_json::{Value, json};
use sqlx::{
    AssertSqlSafe, ConnectOptions, Executor, PgConnection, SqliteConnection, postgres::PgConnectOptions,
};
use tempfile::TempDir;

use crate::{Hub, Limits, Location, refusal::Refused, visitor::Visitor};

pub const HOST: &str = "the host's secret words";
pub const GUEST: &str = "the guest's secret words";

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

    pub async fn say(&mut self, message: Value) -> Result<View, Refused> {
        match self.0.answer(&message.to_string()).await? {
            Some(Reply::Room(view)) => Ok(view),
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

    /// Waits to be told of a room of which `holds` is true.
    pub async fn hears(&mut self, holds: impl Fn(&View) -> bool) {
        let listen = async { while !matches!(self.0.news().await, Reply::Room(view) if holds(&view)) {} };
        tokio::time::timeout(Duration::from_secs(30), listen).await.unwrap();
    }
}
