//! Ends the rounds whose time is up, whether or not anyone is in them.

use super::{failure::Failure, rooms::Store, session::Value};
use crate::{
    room::{GRACE, Room},
    time::{Millis, SECOND},
};

/// While a clock runs, some server sweeps far more often than this, unless none can.
pub const OUTAGE: Millis = 2 * SECOND;
/// So that the moves in other rooms get their turn.
pub const MOST_ENDED_AT_ONCE: usize = 200;
const LAST_SWEEP: &str = "SELECT done AS number FROM tictactoe_jobs WHERE job = 'clocks'";

impl Store {
    /// That of a move, or else far off. `None` while neither a move's clock nor a tournament's runs.
    pub async fn next_deadline(&self) -> Result<Option<Millis>, Failure> {
        let sql = "SELECT coalesce((SELECT min(deadline) FROM tictactoe_rooms WHERE deadline > 0), \
            (SELECT expires FROM tictactoe_tournaments WHERE ends > 0 LIMIT 1)) AS number";
        self.0.link().await?.session().number(sql, Vec::new()).await
    }

    /// By the clock of whichever server it was.
    pub async fn last_sweep(&self) -> Result<Millis, Failure> {
        Ok(self.0.link().await?.session().number(LAST_SWEEP, Vec::new()).await?.unwrap_or(0))
    }

    /// Gives the rooms that it ended. If this server `was_away` and no other has swept meanwhile, nobody could
    /// move, so each clock starts its move afresh, and each tournament gets the time back.
    pub async fn sweep_clocks(&self, now: Millis, was_away: bool) -> Result<Vec<Room>, Failure> {
        let (mut link, at_now) = (self.0.link().await?, || vec![Value::Number(now)]);
        let mut transaction = link.transaction().await?;
        if was_away {
            transaction.take_job("clocks").await?;
            let done = transaction.number(LAST_SWEEP, Vec::new()).await?.unwrap_or(0);
            if now - done > OUTAGE {
                let sql = "UPDATE tictactoe_rooms SET deadline = $1 + clock * 1000, version = version + 1 WHERE deadline > 0";
                transaction.execute(sql, at_now()).await?;
                // Nothing is swept while nothing runs, so one may have started long after the last sweep.
                let sql = "UPDATE tictactoe_tournaments SET ends = ends + $1 - CASE WHEN since > $2 THEN since ELSE $2 END WHERE ends > 0";
                transaction.execute(sql, vec![Value::Number(now), Value::Number(done)]).await?;
            }
        }
        transaction.execute("UPDATE tictactoe_jobs SET done = $1 WHERE job = 'clocks'", at_now()).await?;
        let due = format!("deadline > 0 AND deadline <= $1 ORDER BY deadline LIMIT {MOST_ENDED_AT_ONCE}");
        let mut ended = Vec::new();
        for room in transaction
            .rooms_where(&due, vec![Value::Number(now - GRACE)])
            .await?
            .into_iter()
            .filter_map(|room| room?.timed_out(now))
        {
            // It fails if a move has just come first.
            if transaction.replace_room(&room).await? {
                ended.push(room);
            }
        }
        transaction.commit().await.map(|()| ended)
    }
}
