//! Time and chance.

use engine::Dice;
use leptos::prelude::{document, window};

use super::js;
use crate::state::moment::Moment;

/// Milliseconds since the page began to load.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

pub fn random() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

pub fn fresh_dice() -> Dice {
    engine::dice(js_sys::Math::random().to_bits())
}

/// Since 1970, by the device's clock.
pub fn seconds() -> u32 {
    (js_sys::Date::now() / 1000.0) as u32
}

/// The device's calendar date.
pub fn date() -> (u32, u32, u32) {
    let now = js_sys::Date::new_0();
    (now.get_full_year(), now.get_month() + 1, now.get_date())
}

pub fn moment() -> Moment {
    let minutes_east = -js_sys::Date::new_0().get_timezone_offset() as i32;
    Moment { ms: now(), seconds: seconds(), minutes_east, luck: random() }
}

/// The date of a moment in seconds since 1970, in the page's language, and as this browser's region writes that, but in the digits that the whole site uses.
pub fn written_date(seconds: u32) -> String {
    let moment = js_sys::Date::new(&(f64::from(seconds) * 1000.0).into());
    let page = document().document_element().and_then(|page| page.get_attribute("lang")).unwrap_or_default();
    let regional = window().navigator().language().filter(|own| own.split('-').next() == Some(&page));
    moment
        .to_locale_date_string(
            &regional.unwrap_or(page),
            &js::value(r#"{"dateStyle":"medium","numberingSystem":"latn"}"#),
        )
        .into()
}
