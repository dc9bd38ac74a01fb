//! Reads and writes rooms. What a call of the `Store` wrote is committed when it returns.

use std::sync::LazyLock;

use protocol::Code;

use super::{
    database::Database,
    failure::Failure,
    row::{self, COLUMNS},
    session::{Session, Value},
};
use crate::{
    room::Room,
    time::{SECOND, now},
};

/// More than a page of either database, so that a full one has no gap for it.
const PROBE_BYTES: usize = 9000;
/// So that no one statement holds up the moves.
const MOST_DELETED_AT_ONCE: u64 = 2000;

static NAMES: LazyLock<String> =
    LazyLock::new(|| COLUMNS.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", "));
static INSERT: LazyLock<String> = LazyLock::new(|| {
    format!("INSERT INTO tictactoe_rooms ({}) VALUES ({})", *NAMES, placeholders(1, COLUMNS.len()))
});
static UPDATE: LazyLock<String> = LazyLock::new(|| {
    let settings: Vec<_> =
        COLUMNS.iter().zip(1..).skip(1).map(|((name, _), number)| format!("{name} = ${number}")).collect();
    format!("UPDATE tictactoe_rooms SET {} WHERE code = $1 AND version = $2 - 1", settings.join(", "))
});
/// It looks at the seat twice, as on PostgreSQL someone may join in between.
const EVICT: &str = "DELETE FROM tictactoe_rooms WHERE seat_o = '' AND code = \
    (SELECT code FROM tictactoe_rooms WHERE seat_o = '' AND code <> $1 ORDER BY expires LIMIT 1)";

#[derive(Debug, PartialEq)]
pub enum Added {
    Yes,
    /// One that nobody had joined.
    InPlaceOfAnother,
    No,
}

pub struct Store(pub Database);

impl Store {
    /// There may be `most` rooms. Past that, one that nobody has joined gives way: the first among the `hoarded`, or else the oldest.
    pub async fn add(
        &self,
        room: &Room,
        most: u32,
        hoarded: impl IntoIterator<Item = Code>,
    ) -> Result<Added, Failure> {
        let mut link = self.0.link().await?;
        let mut transaction = link.transaction().await?;
        transaction.insert_room(room).await?;
        let added = if transaction.count_rooms().await? <= most {
            Added::Yes
        } else if transaction.evict_any(hoarded).await? || transaction.evict_for(room).await? {
            Added::InPlaceOfAnother
        } else {
            return Ok(Added::No);
        };
        transaction.commit().await.map(|()| added)
    }

    pub async fn replace(&self, room: &Room) -> Result<bool, Failure> {
        self.0.link().await?.session().replace_room(room).await
    }

    pub async fn find(&self, codes: &[Code]) -> Result<Vec<Option<Room>>, Failure> {
        self.0.link().await?.session().find_rooms(codes).await
    }

    pub async fn count(&self) -> Result<u32, Failure> {
        self.0.link().await?.session().count_rooms().await
    }

    /// Gives how many there were.
    pub async fn delete_expired(&self) -> Result<u64, Failure> {
        let sql = format!(
            "DELETE FROM tictactoe_rooms WHERE expires <= $1 AND code IN \
             (SELECT code FROM tictactoe_rooms WHERE expires <= $1 LIMIT {MOST_DELETED_AT_ONCE})"
        );
        let mut all = 0;
        loop {
            let deleted =
                self.0.link().await?.session().execute(&sql, vec![Value::Number(now() / SECOND)]).await?;
            all += deleted;
            if deleted < MOST_DELETED_AT_ONCE {
                return Ok(all);
            }
        }
    }

    /// Writes a row and deletes it, since a read-only, full or locked database still answers a read.
    pub async fn probe(&self) -> Result<(), Failure> {
        let fillers: Vec<_> =
            COLUMNS.iter().map(|(name, _)| if *name == "moves" { "$1" } else { "'0'" }).collect();
        let insert = format!("INSERT INTO tictactoe_rooms ({}) VALUES ({})", *NAMES, fillers.join(", "));
        let mut link = self.0.link().await?;
        let mut transaction = link.transaction().await?;
        transaction.execute(&insert, vec![Value::Text("-".repeat(PROBE_BYTES))]).await?;
        transaction.execute("DELETE FROM tictactoe_rooms WHERE code = '0'", Vec::new()).await?;
        transaction.commit().await
    }
}

impl Session<'_> {
    pub(super) async fn insert_room(&mut self, room: &Room) -> Result<(), Failure> {
        self.execute(&INSERT, values(room)).await.map(drop)
    }

    /// Whether it was stored, which it is only on top of the version just before it. So of two changes
    /// made to the same version, whichever servers they reach, one fails.
    pub(super) async fn replace_room(&mut self, room: &Room) -> Result<bool, Failure> {
        Ok(self.execute(&UPDATE, values(room)).await? == 1)
    }

    /// Deletes the first that nobody has joined, and gives whether there was one.
    async fn evict_any(&mut self, codes: impl IntoIterator<Item = Code>) -> Result<bool, Failure> {
        for code in codes {
            if self
                .execute(
                    "DELETE FROM tictactoe_rooms WHERE seat_o = '' AND code = $1",
                    vec![Value::text(code)],
                )
                .await?
                == 1
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether there was a room that nobody had joined, to give way to this one.
    pub(super) async fn evict_for(&mut self, room: &Room) -> Result<bool, Failure> {
        Ok(self.execute(EVICT, vec![Value::text(room.code)]).await? == 1)
    }

    /// Those of the rooms that exist and have not expired.
    pub(super) async fn find_rooms(&mut self, codes: &[Code]) -> Result<Vec<Option<Room>>, Failure> {
        // A few lengths of list, so that the prepared statements are few.
        let slots = codes.len().next_power_of_two();
        let condition = format!("expires > $1 AND code IN ({})", placeholders(2, slots));
        let codes =
            (0..slots).map(|index| Value::Text(codes.get(index).map(Code::to_string).unwrap_or_default()));
        self.rooms_where(&condition, [Value::Number(now() / SECOND)].into_iter().chain(codes).collect()).await
    }

    /// With `None` for one that this release cannot read.
    pub(super) async fn rooms_where(
        &mut self,
        condition: &str,
        values: Vec<Value>,
    ) -> Result<Vec<Option<Room>>, Failure> {
        let sql = format!("SELECT {} FROM tictactoe_rooms WHERE {condition}", *NAMES);
        Ok(self.fetch(&sql, values).await?.iter().map(row::read).collect())
    }

    pub(super) async fn count_rooms(&mut self) -> Result<u32, Failure> {
        Ok(self.number("SELECT rooms AS number FROM tictactoe_counts", Vec::new()).await?.unwrap_or(0) as u32)
    }
}

fn placeholders(first: usize, count: usize) -> String {
    (first..first + count).map(|number| format!("${number}")).collect::<Vec<_>>().join(", ")
}

fn values(room: &Room) -> Vec<Value> {
    COLUMNS.iter().map(|(_, value)| value(room)).collect()
}
