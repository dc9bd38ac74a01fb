//! The days of the daily puzzle. They are calendar dates, so no clock change can skip or repeat one.

use serde::{Deserialize, Serialize};
use time::{Date, Month};

use crate::state::{links::query::Query, moment::Moment};

/// Monday 2026-12-21.
const FIRST_JULIAN_DAY: i32 = 2_461_396;
const JULIAN_DAY_OF_1970: i64 = 2_440_588;
const LONGEST_DATE: usize = 64;

/// Counts from the first puzzle's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadDate {
    Malformed,
    BeforeTheFirst,
    AfterToday,
}

/// By the device's clock, since its own midnight at the start of 1970.
pub fn local_hours(now: Moment) -> i64 {
    (i64::from(now.seconds) / 60 + i64::from(now.minutes_east)).div_euclid(60)
}

impl Day {
    /// `None` while the device's date is before the first puzzle.
    pub fn at(now: Moment) -> Option<Self> {
        let since_first = local_hours(now).div_euclid(24) + JULIAN_DAY_OF_1970 - i64::from(FIRST_JULIAN_DAY);
        since_first.try_into().ok().map(Self)
    }

    /// `month` counts from 1.
    pub fn of(year: u32, month: u32, day: u32) -> Result<Self, BadDate> {
        let date = || {
            Date::from_calendar_date(
                year.try_into().ok()?,
                Month::try_from(u8::try_from(month).ok()?).ok()?,
                day.try_into().ok()?,
            )
            .ok()
        };
        let since_first = date().ok_or(BadDate::Malformed)?.to_julian_day() - FIRST_JULIAN_DAY;
        since_first.try_into().map(Self).map_err(|_| BadDate::BeforeTheFirst)
    }

    /// `None` if the query names no date. Year, month and day may have any separator, or none.
    pub fn from_query(query: Query<'_>, today: Self) -> Result<Option<Self>, BadDate> {
        let text = query.value("date", LONGEST_DATE).map_err(|_| BadDate::Malformed)?;
        let parts: Vec<_> =
            text.split(|symbol: char| !symbol.is_ascii_digit()).filter(|part| !part.is_empty()).collect();
        let [year, month, day] = match parts[..] {
            _ if text.is_empty() => return Ok(None),
            [all, ..] if all.len() == 8 => [&all[..4], &all[4..6], &all[6..]],
            [year, month, day, ..] if year.len() == 4 => [year, month, day],
            _ => return Err(BadDate::Malformed),
        }
        .map(|number| number.parse().unwrap_or(0));
        Some(Self::of(year, month, day)?).filter(|&day| day <= today).map(Some).ok_or(BadDate::AfterToday)
    }

    pub fn date(self) -> Date {
        Date::from_julian_day(FIRST_JULIAN_DAY.saturating_add_unsigned(self.0)).unwrap_or(Date::MAX)
    }

    /// Like `2026-12-22`.
    pub fn iso(self) -> String {
        let (year, month, day) = self.date().to_calendar_date();
        format!("{year}-{:02}-{day:02}", u8::from(month))
    }

    /// The query that asks for it.
    pub fn query(self) -> String {
        ["date", &self.iso()].join("=")
    }

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }
}
