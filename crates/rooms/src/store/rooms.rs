//! Reads and writes rooms. What a call wrote is committed when it returns.

use std::{sync::LazyLock, time::SystemTime};

use protocol::{Code, LIFETIME_DAYS};

use super::{
    database::Database,
    failure::Failure,
    row::{self, COLUMNS},
    session::{Session, Value},
};
use crate::room::Room;

const LIFETIME_SECONDS: i64 = LIFETIME_DAYS as i64 * 24 * 60 * 60;
/// More than a page of either database, so that a full one has no gap for it.
const PROBE_BYTES: usize = 9000;
/// So that no one statement holds up the moves.
const MOST_DELETED_AT_ONCE: u64 = 2000;

/// These two take a room's columns, and then when it expires.
static INSERT: LazyLock<String> = LazyLock::new(|| {
    format!(
        "INSERT INTO tictactoe_rooms ({}, expires) VALUES ({})",
        names(),
        placeholders(1, COLUMNS.len() + 1)
    )
});
static UPDATE: LazyLock<String> = LazyLock::new(|| {
    let columns = COLUMNS.iter().map(|(name, _)| *name).chain(["expires"]).zip(1..).skip(1);
    let settings: Vec<_> = columns.map(|(name, number)| format!("{name} = ${number}")).collect();
    format!("UPDATE tictactoe_rooms SET {} WHERE code = $1 AND version = $2 - 1", settings.join(", "))
});
/// It looks at the seat twice, as on PostgreSQL someone may join in between.
const EVICT: &str = "DELETE FROM tictactoe_rooms WHERE seat_o = '' AND code = \
    (SELECT code FROM tictactoe_rooms WHERE seat_o = '' AND code <> $1 ORDER BY expires LIMIT 1)";

#[derive(Debug, PartialEq)]
pub enum Added {
    Yes,
    /// The oldest room that nobody had joined.
    InPlaceOfAnother,
    No,
}

pub struct Store(pub Database);

impl Store {
    /// There may be `most` rooms.
    pub async fn add(&self, room: &Room, most: u32) -> Result<Added, Failure> {
        let mut link = self.0.link().await?;
        let mut transaction = link.transaction().await?;
        transaction.execute(&INSERT, values(room)).await?;
        let added = if count(&mut transaction).await? <= most {
            Added::Yes
        } else if transaction.execute(EVICT, vec![Value::Text(room.code.to_string())]).await? == 1 {
            Added::InPlaceOfAnother
        } else {
            return Ok(Added::No);
        };
        transaction.commit().await.map(|()| added)
    }

    /// Whether it was stored, which it is only on top of the version just before it. So of two changes
    /// made to the same version, whichever servers they reach, one fails.
    pub async fn replace(&self, room: &Room) -> Result<bool, Failure> {
        Ok(self.0.link().await?.session().execute(&UPDATE, values(room)).await? == 1)
    }

    /// Those of the rooms that exist and have not expired, with `None` for one that this release cannot read.
    pub async fn find(&self, codes: &[Code]) -> Result<Vec<Option<Room>>, Failure> {
        // A few lengths of list, so that the prepared statements are few.
        let slots = codes.len().next_power_of_two();
        let sql = format!(
            "SELECT {} FROM tictactoe_rooms WHERE expires > $1 AND code IN ({})",
            names(),
            placeholders(2, slots)
        );
        let codes =
            (0..slots).map(|index| Value::Text(codes.get(index).map(Code::to_string).unwrap_or_default()));
        let values = [Value::Number(now())].into_iter().chain(codes).collect();
        Ok(self.0.link().await?.session().fetch(&sql, values).await?.iter().map(row::read).collect())
    }

    pub async fn count(&self) -> Result<u32, Failure> {
        count(&mut self.0.link().await?.session()).await
    }

    /// Gives how many there were.
    pub async fn delete_expired(&self) -> Result<u64, Failure> {
        let sql = format!(
            "DELETE FROM tictactoe_rooms WHERE expires <= $1 AND code IN \
             (SELECT code FROM tictactoe_rooms WHERE expires <= $1 LIMIT {MOST_DELETED_AT_ONCE})"
        );
        let mut all = 0;
        loop {
            let deleted = self.0.link().await?.session().execute(&sql, vec![Value::Number(now())]).await?;
            all += deleted;
            if deleted < MOST_DELETED_AT_ONCE {
                return Ok(all);
            }
        }
    }

    /// Writes a row and deletes it, since a read-only, full or locked database still answers a read.
    pub async fn probe(&self) -> Result<(), Failure> {
        let filler = |(name, _): &(&str, _)| match *name {
            "moves" => "$1",
            _ => "'0'",
        };
        let fillers: Vec<_> = COLUMNS.iter().map(filler).collect();
        let insert =
            format!("INSERT INTO tictactoe_rooms ({}, expires) VALUES ({}, 0)", names(), fillers.join(", "));
        let mut link = self.0.link().await?;
        let mut transaction = link.transaction().await?;
        transaction.execute(&insert, vec![Value::Text("-".repeat(PROBE_BYTES))]).await?;
        transaction.execute("DELETE FROM tictactoe_rooms WHERE code = '0'", Vec::new()).await?;
        transaction.commit().await
    }
}

async fn count(session: &mut Session<'_>) -> Result<u32, Failure> {
    let rows = session.fetch("SELECT rooms FROM tictactoe_counts", Vec::new()).await?;
    Ok(rows.first().and_then(|row| row.count("rooms")).unwrap_or(0))
}

fn names() -> String {
    COLUMNS.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ")
}

fn placeholders(first: usize, count: usize) -> String {
    (first..first + count).map(|number| format!("${number}")).collect::<Vec<_>>().join(", ")
}

fn values(room: &Room) -> Vec<Value> {
    COLUMNS.iter().map(|(_, value)| value(room)).chain([Value::Number(now() + LIFETIME_SECONDS)]).collect()
}

fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64
}
