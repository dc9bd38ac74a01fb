//! Opens SQLite or PostgreSQL, lends its connections, and closes it.

use std::{error::Error, iter::successors, time::Duration};

use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, Executor, PgPool, SqliteConnection,
    postgres::{PgConnectOptions, PgPoolOptions},
    sqlite::{SqliteConnectOptions, SqliteSynchronous},
};
use tokio::{
    sync::{Mutex, MutexGuard},
    time::{sleep, timeout},
};

use super::{
    failure::Failure,
    location::Location,
    migrations::{Unopened, migrate_postgres, migrate_sqlite},
    session::Link,
};

/// For a connection, and then for a lock. Long enough for another server's migration or a backup's checkpoint.
const PATIENCE: Duration = Duration::from_secs(3);
/// After this, PostgreSQL takes its locks away from a server that has frozen in a transaction.
const LONGEST_IDLE_LOCK: Duration = Duration::from_secs(4);

pub enum Database {
    /// One connection, as SQLite has one writer at a time anyway. None once it is closed.
    Sqlite(Mutex<Option<SqliteConnection>>),
    Postgres(PgPool),
}

impl Database {
    pub async fn open(location: &Location) -> Result<Self, Unopened> {
        match location.clone() {
            Location::Sqlite(options) => Self::open_sqlite(*options).await,
            Location::Postgres(options) => Self::open_postgres(*options).await.map_err(explain),
        }
    }

    pub async fn link(&self) -> Result<Link<'_>, Failure> {
        match self {
            Self::Sqlite(connection) => {
                let guard = timeout(PATIENCE, connection.lock()).await.ok();
                let open = guard.and_then(|guard| MutexGuard::try_map(guard, Option::as_mut).ok());
                open.map(Link::Sqlite).ok_or_else(Failure::waiting_in_line)
            }
            Self::Postgres(pool) => {
                let connection =
                    Box::pin(pool.acquire()).await.map_err(|error| Failure::of_postgres(error, false))?;
                Ok(Link::Postgres(connection, false))
            }
        }
    }

    /// Leaves all of SQLite's data in its one file, so that a copy of that file is whole.
    pub async fn close(&self) {
        let Self::Sqlite(connection) = self else { return };
        let Some(mut connection) = connection.lock().await.take() else { return };
        let checkpoint = sqlx::query_scalar::<_, bool>("PRAGMA wal_checkpoint(TRUNCATE)");
        if !matches!(checkpoint.fetch_one(&mut connection).await, Ok(false)) {
            tracing::warn!("Some rooms may be only in the database's -wal file. Keep the two together");
        }
        _ = connection.close().await;
    }

    async fn open_sqlite(options: SqliteConnectOptions) -> Result<Self, Unopened> {
        // A commit returns only once it is on the disk.
        let options = options.busy_timeout(PATIENCE).synchronous(SqliteSynchronous::Full);
        let mut connection = options.disable_statement_logging().connect().await?;
        migrate_sqlite(&mut connection).await?;
        // This alone doesn't wait for another server that is starting.
        const TRIES: u32 = 30;
        for tries_left in (0..TRIES).rev() {
            match connection.execute("PRAGMA journal_mode = WAL").await {
                Err(_) if tries_left > 0 => sleep(PATIENCE / TRIES).await,
                Err(error) => return Err(error.into()),
                Ok(_) => break,
            }
        }
        Ok(Self::Sqlite(Mutex::new(Some(connection))))
    }

    async fn open_postgres(options: PgConnectOptions) -> Result<Self, Unopened> {
        let options = options.disable_statement_logging();
        // Not through the pool, which would report any failure as a timeout.
        let mut connection = timeout(PATIENCE * 3, options.connect()).await??;
        migrate_postgres(&mut connection).await?;
        connection.close().await?;
        // PostgreSQL itself gives up on a statement, so that one which was refused can never commit later.
        let pool = PgPoolOptions::new().acquire_timeout(PATIENCE).after_connect(|connection, _| {
            let setting = AssertSqlSafe(format!(
                "SET statement_timeout = {}; SET idle_in_transaction_session_timeout = {}",
                PATIENCE.as_millis(),
                LONGEST_IDLE_LOCK.as_millis()
            ));
            Box::pin(async move { connection.execute(setting).await.map(drop) })
        });
        Ok(Self::Postgres(pool.connect_lazy_with(options)))
    }
}

fn explain(error: Unopened) -> Unopened {
    let mut causes = successors(Some(&*error as &dyn Error), |&cause| cause.source());
    // sqlx would add a line of PostgreSQL's source code, which a host takes for a line of their settings.
    if let Some(answer) = causes.find_map(|cause| cause.downcast_ref::<sqlx::Error>()?.as_database_error()) {
        return answer.message().into();
    }
    if error.to_string().contains("invalid peer certificate") {
        let advice = "Set sslrootcert to the file of the authority that signed the server's certificate, \
            which must name this host, or use sslmode=require without it to skip the check";
        return format!("{error}. {advice}").into();
    }
    error
}
