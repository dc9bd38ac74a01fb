//! Counts down what the server says is left, by the page's own stopwatch and never by the device's date.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Countdown {
    ms_left: Option<u32>,
    /// When that was so, unless it is stopped.
    since_ms: Option<f64>,
}

impl Countdown {
    pub fn new(ms_left: Option<u32>, is_running: bool, now_ms: f64) -> Self {
        Self { ms_left, since_ms: is_running.then_some(now_ms) }
    }

    pub fn seconds(self, now_ms: f64) -> Option<u32> {
        Some(self.ms(now_ms)?.div_ceil(1000))
    }

    /// How long until `seconds` changes.
    pub fn next_change_ms(self, now_ms: f64) -> Option<u32> {
        self.ms(now_ms).filter(|&left| left > 0 && self.since_ms.is_some()).map(|left| (left - 1) % 1000 + 2)
    }

    fn ms(self, now_ms: f64) -> Option<u32> {
        Some(self.ms_left?.saturating_sub(self.since_ms.map_or(0, |since| (now_ms - since) as u32)))
    }
}
