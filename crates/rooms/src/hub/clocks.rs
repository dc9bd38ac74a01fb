//! Sweeps the clocks at each deadline, and notices a time in which this server could not.

use std::{sync::Arc, time::Duration};

use tokio::{sync::Mutex, time::sleep};

use super::Hub;
use crate::{
    refusal::Refused,
    room::GRACE,
    store::{Failure, MOST_ENDED_AT_ONCE, OUTAGE},
    time::{Millis, not_before, now},
};

/// Far shorter than any clock, so a deadline that another server has set is known long before it is due.
const LONGEST_PAUSE: Millis = 500;
/// Deadlines this close together share a transaction.
const SHORTEST_PAUSE: Millis = 25;

/// When the last sweep that worked began.
pub type LastSweep = Mutex<Millis>;

impl Hub {
    pub(super) async fn keep_time(self: Arc<Self>) {
        loop {
            let pause = self.sweep_clocks(now()).await.map_err(Refused::from).unwrap_or(LONGEST_PAUSE);
            sleep(Duration::from_millis(pause as u64)).await;
        }
    }

    /// Comes before anything that goes by a tournament's time, which after an outage is yet to be put right.
    pub(super) async fn catch_up_with_time(&self) -> Result<Millis, Failure> {
        let last = *self.last_sweep.lock().await;
        if now() - last > OUTAGE {
            self.sweep_clocks(now()).await?;
        }
        Ok(now())
    }

    /// Gives how long the next sweep can wait.
    async fn sweep_clocks(&self, now: Millis) -> Result<Millis, Failure> {
        let mut last = self.last_sweep.lock().await;
        let Some(next) = self.store.next_deadline().await? else {
            *last = now;
            return Ok(LONGEST_PAUSE);
        };
        let was_away = now - *last > OUTAGE;
        // The clocks that are running may have been set before the system's went back.
        let now = if was_away { not_before(self.store.last_sweep().await?).max(now) } else { now };
        let swept = self.store.sweep_clocks(now, was_away).await;
        if swept.as_ref().map_or_else(|failure| failure.may_have_committed, |_| was_away) {
            self.catch_up();
        }
        let ended = swept?;
        *last = now;
        self.metrics.time_outs.inc_by(ended.len() as u64);
        let pause = if ended.len() == MOST_ENDED_AT_ONCE {
            0
        } else {
            (next + GRACE - now).clamp(SHORTEST_PAUSE, LONGEST_PAUSE)
        };
        ended.into_iter().for_each(|room| self.spread(room));
        Ok(pause)
    }
}
