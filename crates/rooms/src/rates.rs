//! Two ways to hold something to so many in a given time.

use std::{sync::Arc, time::Duration};

use tokio::{
    sync::Mutex,
    time::{Instant, sleep_until, timeout},
};

pub const MINUTE: Duration = Duration::from_secs(60);
pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// A turn that is further off than this is refused at once.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// Counts what has happened in a period that starts with the first of it.
#[derive(Default)]
pub struct Rate(Option<(std::time::Instant, u32)>);

impl Rate {
    /// Whether one more is within `most`.
    pub fn allows(&mut self, most: u32, period: Duration, now: std::time::Instant) -> bool {
        let (start, count) = self.current(period, now).unwrap_or((now, 0));
        self.0 = Some((start, count.saturating_add(1)));
        count < most
    }

    pub fn current(&self, period: Duration, now: std::time::Instant) -> Option<(std::time::Instant, u32)> {
        self.0.filter(|&(start, _)| now - start < period)
    }
}

/// Gives a minute's turns at once, and then each as it comes due, in order. So a client in a loop has one place in the
/// line, and slows its neighbours without shutting them out. It holds when all its turns will be back.
#[derive(Clone, Default)]
pub struct Pace(Arc<Mutex<Option<Instant>>>);

impl Pace {
    /// `None` if there is none to be had soon. Giving it up leaves the line.
    pub async fn turn(&self, per_minute: u32) -> Option<()> {
        let (latest, interval) = (Instant::now() + LONGEST_WAIT, MINUTE.checked_div(per_minute)?);
        let mut rested = timeout(LONGEST_WAIT, self.0.lock()).await.ok()?;
        let now = Instant::now();
        let next = rested.map_or(now, |rested| rested.max(now)) + interval;
        let due = now + (next - now).saturating_sub(MINUTE);
        if due > latest {
            return None;
        } else if due > now {
            sleep_until(due).await;
        }
        *rested = Some(next);
        Some(())
    }

    pub fn is_in_use(&self) -> bool {
        self.0.try_lock().map_or(true, |rested| rested.is_some_and(|rested| rested > Instant::now()))
    }
}
