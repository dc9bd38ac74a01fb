//! The servers' clock. The pure logic is handed its readings.

use std::{
    sync::{
        LazyLock,
        atomic::{AtomicI64, Ordering},
    },
    time::{Instant, SystemTime},
};

/// A moment since 1970, or a length of time.
pub type Millis = i64;

pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;
pub const DAY: Millis = 24 * 60 * MINUTE;

static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
static CLOCK: Steady = Steady::new();

/// Follows the system's clock forwards. When that steps back, this goes on as if it had not.
pub struct Steady {
    /// What it read as its stopwatch read 0.
    start: AtomicI64,
}

impl Steady {
    pub const fn new() -> Self {
        Self { start: AtomicI64::new(0) }
    }

    pub fn read(&self, system: Millis, stopwatch: Millis) -> Millis {
        self.start.fetch_max(system - stopwatch, Ordering::Relaxed).max(system - stopwatch) + stopwatch
    }
}

impl Default for Steady {
    fn default() -> Self {
        Self::new()
    }
}

pub fn now() -> Millis {
    not_before(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as Millis)
}

/// Puts the clock forward to a time that has been, if it is behind that, and reads it.
pub fn not_before(time: Millis) -> Millis {
    CLOCK.read(time, STARTED.elapsed().as_millis() as Millis)
}
