//! The time and the chance that logic is given with each input, as it can ask for neither.

#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// Since the page began to load.
    pub ms: f64,
    /// Since 1970, by the device's clock.
    pub seconds: u32,
    /// How far the device's time zone is ahead of UTC.
    pub minutes_east: i32,
    /// Random.
    pub luck: u32,
}
