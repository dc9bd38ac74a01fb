//! How the database failed, and whether it may have stored the change all the same.

use std::fmt;

use sqlx::{
    Error,
    postgres::{PgDatabaseError, PgSeverity},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// For the public, so it has none of the database's own words.
    pub cause: &'static str,
    detail: String,
    pub may_have_committed: bool,
}

const SILENT: &str = "The database does not answer";
const READ_ONLY: &str = "The database is read-only";
const FULL: &str = "The database is full";
const LOCKED: &str = "The database is locked";
const POOLER: &str = "The database is behind a pooler that must be in session mode";
const OTHER: &str = "The database failed";

impl Failure {
    /// Before anything was sent.
    pub fn waiting_in_line() -> Self {
        Self { cause: LOCKED, detail: "no connection came free".into(), may_have_committed: false }
    }

    /// `commits` is whether the statement that got no answer would have.
    pub fn silence(commits: bool) -> Self {
        Self { cause: SILENT, detail: "it timed out".into(), may_have_committed: commits }
    }

    /// SQLite is in this process, so its every error is certain.
    pub fn of_sqlite(error: Error) -> Self {
        let code = error.as_database_error().and_then(|error| error.code()?.parse::<u32>().ok());
        let cause = match code.map(|extended| extended & 0xff) {
            Some(5 | 6) => LOCKED,
            Some(8) => READ_ONLY,
            Some(13) => FULL,
            _ => OTHER,
        };
        Self { cause, detail: error.to_string(), may_have_committed: false }
    }

    /// Only PostgreSQL's own `ERROR` says that a statement was undone: a connection can end after its commit.
    pub fn of_postgres(error: Error, commits: bool) -> Self {
        let answer = error.as_database_error().and_then(|error| error.try_downcast_ref::<PgDatabaseError>());
        let cause = match answer.map(PgDatabaseError::code) {
            None => SILENT,
            Some("25006") => READ_ONLY,
            Some("53100") => FULL,
            Some("55P03" | "57014") => LOCKED,
            Some("26000" | "42P05") => POOLER,
            Some(_) => OTHER,
        };
        let was_undone = answer
            .is_some_and(|answer| answer.severity() == PgSeverity::Error && !answer.code().starts_with("08"));
        Self { cause, detail: error.to_string(), may_have_committed: commits && !was_undone }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.cause, self.detail)
    }
}
