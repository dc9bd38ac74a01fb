//! Stores changes to many rooms in one statement, and so with one sync.

use std::sync::LazyLock;

use protocol::Code;

use super::{database::Database, failure::Failure, rooms::Store, row::COLUMNS, session::Value};
use crate::room::Room;

/// Leaving them out spares their indexes.
const UNCHANGING: [&str; 5] = ["kind", "game", "maker", "clock", "tournament"];
const NUMBERS: [&str; 7] = ["version", "expires", "round", "x_wins", "o_wins", "draws", "deadline"];

/// The rooms come as one JSON array of arrays, so that one prepared statement serves any number of them.
static ON_SQLITE: LazyLock<String> = LazyLock::new(|| statement("jsonb_each($1) AS given", ""));
/// It never waits for a lock, which would hold up every room in it, or deadlock with a tournament's step.
static ON_POSTGRES: LazyLock<String> = LazyLock::new(|| {
    let unlocked = "AND code IN (SELECT code FROM tictactoe_rooms \
        WHERE code = ANY (ARRAY (SELECT value ->> 0 FROM jsonb_array_elements($1::jsonb))) FOR UPDATE SKIP LOCKED)";
    statement("jsonb_array_elements($1::jsonb) AS given", unlocked)
});

fn changing() -> impl Iterator<Item = &'static (&'static str, fn(&Room) -> Value)> {
    COLUMNS.iter().filter(|(name, _)| !UNCHANGING.contains(name))
}

fn statement(rows: &str, condition: &str) -> String {
    let setting = |(index, (name, _)): (usize, &(&str, _))| {
        format!(
            "{name} = CAST(given.value ->> {index} AS {})",
            if NUMBERS.contains(name) { "BIGINT" } else { "TEXT" }
        )
    };
    let settings = changing().enumerate().skip(1).map(setting).collect::<Vec<_>>().join(", ");
    format!(
        "UPDATE tictactoe_rooms SET {settings} FROM {rows} WHERE code = given.value ->> 0 \
         AND version = CAST(given.value ->> 1 AS BIGINT) - 1 {condition} RETURNING code"
    )
}

impl Store {
    /// Gives those that were stored. Each of the others has lost to another change, or is locked: `replace` tells which.
    /// No room may come twice.
    pub async fn replace_all(&self, rooms: Vec<&Room>) -> Result<Vec<Code>, Failure> {
        let rows: Vec<Vec<_>> =
            rooms.into_iter().map(|room| changing().map(|(_, value)| value(room)).collect()).collect();
        let rows = Value::Text(serde_json::to_string(&rows).unwrap_or_default());
        let sql = if let Database::Sqlite(_) = self.0 { &ON_SQLITE } else { &ON_POSTGRES };
        let stored = self.0.link().await?.session().execute_returning(sql, vec![rows]).await?;
        Ok(stored.iter().filter_map(|row| Code::parse(row.text("code")?)).collect())
    }
}
