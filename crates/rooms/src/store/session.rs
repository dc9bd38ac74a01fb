//! Runs the same SQL on either database, alone or in a transaction.

use std::time::Duration;

use serde::Serialize;
use sqlx::{
    AssertSqlSafe, Connection, Database, Postgres, Row, Sqlite, SqliteConnection, Transaction,
    pool::PoolConnection, postgres::PgRow, sqlite::SqliteRow,
};
use tokio::{sync::MappedMutexGuard, time::timeout};

use super::failure::Failure;

/// Longer than PostgreSQL lets a statement take, so only a broken network gets this far.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);

#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Value {
    Text(String),
    Number(i64),
}

impl Value {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }
}

/// A row of either database, read by its columns' names.
pub enum Columns {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

impl Columns {
    pub fn text(&self, name: &str) -> Option<&str> {
        match self {
            Self::Sqlite(row) => row.try_get(name).ok(),
            Self::Postgres(row) => row.try_get(name).ok(),
        }
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        match self {
            Self::Sqlite(row) => row.try_get::<Option<_>, _>(name).ok()?,
            Self::Postgres(row) => row.try_get::<Option<_>, _>(name).ok()?,
        }
    }

    pub fn count(&self, name: &str) -> Option<u32> {
        self.number(name)?.try_into().ok()
    }
}

/// A connection, for as long as it is borrowed.
pub enum Link<'a> {
    Sqlite(MappedMutexGuard<'a, SqliteConnection>),
    /// With whether an answer is still to come.
    Postgres(PoolConnection<Postgres>, bool),
}

impl Drop for Link<'_> {
    /// The pool would wait for that answer for ever.
    fn drop(&mut self) {
        if let Self::Postgres(connection, true) = self {
            connection.close_on_drop();
        }
    }
}

pub enum Scope<'a, DB: Database> {
    Alone(&'a mut DB::Connection),
    Within(Transaction<'a, DB>),
}

impl<DB: Database> Scope<'_, DB> {
    fn connection(&mut self) -> &mut DB::Connection {
        match self {
            Self::Alone(connection) => connection,
            Self::Within(transaction) => transaction,
        }
    }
}

pub enum Session<'a> {
    Sqlite(Scope<'a, Sqlite>),
    Postgres(Scope<'a, Postgres>, &'a mut bool),
}

impl Link<'_> {
    /// Each of its statements commits by itself.
    pub fn session(&mut self) -> Session<'_> {
        match self {
            Self::Sqlite(connection) => Session::Sqlite(Scope::Alone(&mut **connection)),
            Self::Postgres(connection, is_waiting) => {
                Session::Postgres(Scope::Alone(&mut **connection), is_waiting)
            }
        }
    }

    /// It is rolled back unless it is committed.
    pub async fn transaction(&mut self) -> Result<Session<'_>, Failure> {
        Ok(match self {
            Self::Sqlite(connection) => Session::Sqlite(Scope::Within(
                connection.begin_with("BEGIN IMMEDIATE").await.map_err(Failure::of_sqlite)?,
            )),
            Self::Postgres(connection, is_waiting) => Session::Postgres(
                Scope::Within(answer_to(connection.begin(), is_waiting, false).await?),
                is_waiting,
            ),
        })
    }
}

/// `sql` is the program's own text. All that comes from outside is among the `values`.
macro_rules! query {
    ($sql:expr, $values:expr) => {
        $values.into_iter().fold(sqlx::query(AssertSqlSafe($sql)), |query, value| match value {
            Value::Text(text) => query.bind(text),
            Value::Number(number) => query.bind(number),
        })
    };
}

// SQLite's statements have no timeout here: one that was given up on would still run, and could commit.
impl Session<'_> {
    /// Gives how many rows it changed.
    pub async fn execute(&mut self, sql: &str, values: Vec<Value>) -> Result<u64, Failure> {
        Ok(match self {
            Self::Sqlite(scope) => query!(sql, values)
                .execute(scope.connection())
                .await
                .map_err(Failure::of_sqlite)?
                .rows_affected(),
            Self::Postgres(scope, is_waiting) => {
                let commits = matches!(scope, Scope::Alone(_));
                answer_to(query!(sql, values).execute(scope.connection()), is_waiting, commits)
                    .await?
                    .rows_affected()
            }
        })
    }

    pub async fn fetch(&mut self, sql: &str, values: Vec<Value>) -> Result<Vec<Columns>, Failure> {
        self.rows(sql, values, false).await
    }

    /// As `execute`, for a statement with `RETURNING`.
    pub async fn execute_returning(
        &mut self,
        sql: &str,
        values: Vec<Value>,
    ) -> Result<Vec<Columns>, Failure> {
        self.rows(sql, values, true).await
    }

    async fn rows(&mut self, sql: &str, values: Vec<Value>, writes: bool) -> Result<Vec<Columns>, Failure> {
        Ok(match self {
            Self::Sqlite(scope) => {
                let rows =
                    query!(sql, values).fetch_all(scope.connection()).await.map_err(Failure::of_sqlite)?;
                rows.into_iter().map(Columns::Sqlite).collect()
            }
            Self::Postgres(scope, is_waiting) => {
                let commits = writes && matches!(scope, Scope::Alone(_));
                let rows =
                    answer_to(query!(sql, values).fetch_all(scope.connection()), is_waiting, commits).await?;
                rows.into_iter().map(Columns::Postgres).collect()
            }
        })
    }

    /// The column `number` of the first row, if there is one.
    pub async fn number(&mut self, sql: &str, values: Vec<Value>) -> Result<Option<i64>, Failure> {
        Ok(self.fetch(sql, values).await?.first().and_then(|row| row.number("number")))
    }

    /// Keeps every other server from `job` until this transaction ends.
    pub async fn take_job(&mut self, job: &str) -> Result<(), Failure> {
        self.execute("UPDATE tictactoe_jobs SET done = done WHERE job = $1", vec![Value::text(job)])
            .await
            .map(drop)
    }

    pub async fn commit(self) -> Result<(), Failure> {
        match self {
            Self::Sqlite(Scope::Within(transaction)) => {
                transaction.commit().await.map_err(Failure::of_sqlite)
            }
            Self::Postgres(Scope::Within(transaction), is_waiting) => {
                answer_to(transaction.commit(), is_waiting, true).await
            }
            Self::Sqlite(Scope::Alone(_)) | Self::Postgres(Scope::Alone(_), _) => Ok(()),
        }
    }
}

async fn answer_to<T>(
    statement: impl Future<Output = sqlx::Result<T>>,
    is_waiting: &mut bool,
    commits: bool,
) -> Result<T, Failure> {
    *is_waiting = true;
    // Boxed, so that a move on SQLite makes no room for it.
    let answer =
        Box::pin(timeout(LONGEST_SILENCE, statement)).await.map_err(|_| Failure::silence(commits))?;
    *is_waiting = false;
    answer.map_err(|error| Failure::of_postgres(error, commits))
}
