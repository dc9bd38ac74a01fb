//! Where storage fails, the tab's name holds the latest seat through a reload.

use leptos::prelude::window;

use super::stored::Stored;
use crate::state::{online::seats::Seats, saved::shelf::Kept};

pub fn restore(seats: Stored<Seats>) {
    if let Ok(seat) = serde_json::from_str(&window().name().unwrap_or_default()) {
        seats.update(move |seats| seats.take(&seat));
    }
}

pub fn keep(seats: Stored<Seats>) {
    let at_risk = seats.warning().and_then(|_| serde_json::to_string(seats.peek().latest().first()?).ok());
    _ = window().set_name(&at_risk.unwrap_or_default());
}
