//! Counts down what the server says is left, by the page's own stopwatch and never by the device's date.

use std::time::Duration;

use leptos::prelude::*;

use crate::browser::clock;

#[derive(Clone, Copy)]
pub struct Countdown {
    pub seconds: RwSignal<Option<u32>>,
    /// By `clock::now`.
    until: StoredValue<Option<f64>>,
}

impl Countdown {
    pub fn new() -> Self {
        Self { seconds: RwSignal::new(None), until: StoredValue::new(None) }
    }

    pub fn set(self, ms_left: Option<u32>, is_running: bool) {
        let until = ms_left.map(|left| clock::now() + f64::from(left));
        self.until.set_value(until);
        self.tick(until);
        if !is_running {
            self.until.set_value(None);
        }
    }

    fn tick(self, until: Option<f64>) {
        if self.until.get_value() != until {
            return;
        }
        let left = until.map(|until| (until - clock::now()).max(0.0) as u32);
        if self.seconds.get_untracked() != left.map(|left| left.div_ceil(1000)) {
            self.seconds.set(left.map(|left| left.div_ceil(1000)));
        }
        if let Some(left @ 1..) = left {
            set_timeout(move || self.tick(until), Duration::from_millis((left % 1000 + 1).into()));
        }
    }
}
