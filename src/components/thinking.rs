//! The pause before the computer answers.

use std::time::Duration;

use leptos::prelude::*;

use crate::game::Position;

const THINKING_TIME: Duration = Duration::from_millis(500);

/// Calls `reply` once `awaited` has named the same position for the whole pause.
pub fn reply_when_due(
    awaited: impl Fn() -> Option<Position> + 'static,
    reply: impl Fn(Position) + Copy + 'static,
) {
    Effect::new(move |pending: Option<Option<(Position, TimeoutHandle)>>| {
        let awaited = awaited();
        match pending.flatten() {
            Some((position, timer)) if Some(position) == awaited => return Some((position, timer)),
            Some((_, timer)) => timer.clear(),
            None => {}
        }
        let position = awaited?;
        Some((position, set_timeout_with_handle(move || reply(position), THINKING_TIME).ok()?))
    });
}
