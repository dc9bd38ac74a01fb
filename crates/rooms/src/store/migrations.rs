//! Brings a schema up to date, with sqlx's migrations. A released step never changes.
//!
//! All steps run in one transaction that no other server can be in, as sqlx itself locks nothing in SQLite.

use std::error::Error;

use sqlx::{
    Connection, PgConnection, SqlSafeStr, SqliteConnection,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
};

/// Step N brings the schema to version N: its SQL for SQLite, and for PostgreSQL.
const STEPS: &[[&str; 2]] = &[
    [include_str!("../../migrations/1.sql"); 2],
    [include_str!("../../migrations/2.sqlite.sql"), include_str!("../../migrations/2.postgres.sql")],
    [include_str!("../../migrations/3.sql"); 2],
    [include_str!("../../migrations/4.sqlite.sql"), include_str!("../../migrations/4.postgres.sql")],
    [include_str!("../../migrations/5.sql"); 2],
];
/// Any number will do, as long as every release has the same.
const LOCK: i64 = 0x7469_6374_6163;
const VERSION: &str = "SELECT max(version) FROM tictactoe_schema";

pub type Unopened = Box<dyn Error + Send + Sync>;

pub async fn migrate_sqlite(connection: &mut SqliteConnection) -> Result<(), Unopened> {
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    accept(migrator(0).run(&mut *transaction).await)?;
    accept_version(sqlx::query_scalar(VERSION).fetch_one(&mut *transaction).await?)?;
    Ok(transaction.commit().await?)
}

pub async fn migrate_postgres(connection: &mut PgConnection) -> Result<(), Unopened> {
    let mut transaction = connection.begin().await?;
    sqlx::query("SELECT pg_advisory_xact_lock($1)").bind(LOCK).execute(&mut *transaction).await?;
    // Or each table that exists already would be in the log.
    sqlx::query("SET LOCAL client_min_messages = warning").execute(&mut *transaction).await?;
    accept(migrator(1).run(&mut *transaction).await)?;
    accept_version(sqlx::query_scalar(VERSION).fetch_one(&mut *transaction).await?)?;
    Ok(transaction.commit().await?)
}

pub fn migrator(dialect: usize) -> Migrator {
    let step = |(version, sql): (i64, &[&'static str; 2])| {
        Migration::new(version, "".into(), MigrationType::Simple, sql[dialect].into_sql_str(), false)
    };
    let mut migrator = Migrator::with_migrations((1..).zip(STEPS).map(step).collect());
    // Another program on sqlx may share the database.
    migrator.dangerous_set_table_name("tictactoe_migrations");
    migrator.set_locking(false);
    migrator
}

fn accept(outcome: Result<(), MigrateError>) -> Result<(), Unopened> {
    match outcome {
        Err(MigrateError::VersionMissing(found)) => accept_version(found),
        outcome => Ok(outcome?),
    }
}

fn accept_version(found: i64) -> Result<(), Unopened> {
    let known = STEPS.len() as i64;
    if found > known {
        let cause =
            format!("its data is from a newer release (schema version {found}; this one knows {known})");
        return Err(format!("{cause}, and was left as it is").into());
    }
    Ok(())
}
