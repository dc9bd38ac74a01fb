//! Answers a host's checks: whether rooms can be played here, and the metrics.

use std::{
    sync::atomic::Ordering,
    time::{Duration, Instant},
};

use tokio::sync::Mutex;

use super::{Hub, peers::DEAF};
use crate::refusal::Refused;

/// Anyone may ask, and a probe is a write.
const PROBE_LIFETIME: Duration = Duration::from_millis(200);

/// When it ended, and what it found.
pub type LastProbe = Mutex<Option<(Instant, Option<&'static str>)>>;

impl Hub {
    /// What keeps rooms from being played, if anything does.
    pub async fn trouble(&self) -> Option<&'static str> {
        let mut last = self.last_probe.lock().await;
        if last.is_none_or(|(ended, _)| ended.elapsed() > PROBE_LIFETIME) {
            let failure = self.store.probe().await.err();
            *last = Some((Instant::now(), failure.as_ref().map(|failure| failure.cause)));
            _ = failure.map(Refused::from);
        }
        last.and_then(|(_, trouble)| trouble).or(self.is_deaf.load(Ordering::Relaxed).then_some(DEAF))
    }

    pub async fn scrape(&self) -> String {
        if let Ok(count) = self.store.count().await {
            self.metrics.stored_rooms.set(count.into());
        }
        self.metrics.sockets.set(self.gate.sockets().into());
        self.metrics.live_rooms.set(self.all().len() as i64);
        self.metrics.encode()
    }
}
