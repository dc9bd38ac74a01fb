//! Warnings that clients can cause by the thousand.

use std::{
    collections::BTreeMap,
    fmt::Arguments,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

const QUIET: Duration = Duration::from_secs(60);

/// For each topic: when it was last logged, and how often it has come up since.
static TOPICS: Mutex<BTreeMap<&str, (Instant, u64)>> = Mutex::new(BTreeMap::new());

/// Logs each `topic` at most once a minute.
pub fn warn_rarely(topic: &'static str, message: Arguments<'_>) {
    let mut topics = TOPICS.lock().unwrap_or_else(PoisonError::into_inner);
    match topics.get_mut(topic) {
        Some((logged, unlogged)) if logged.elapsed() < QUIET => return *unlogged += 1,
        Some((_, unlogged @ 1..)) => {
            tracing::warn!("{message} ({unlogged} more times since the last such warning)")
        }
        _ => tracing::warn!("{message}"),
    }
    topics.insert(topic, (Instant::now(), 0));
}
