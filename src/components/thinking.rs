//! The pause before the computer answers.

use std::time::Duration;

use leptos::prelude::*;

use super::effect::effect;
use crate::game::Position;

const THINKING_TIME: Duration = Duration::from_millis(500);

/// Calls `reply` once `awaited` has named the same position for the whole pause.
pub fn reply_when_due(
    awaited: impl Fn() -> Option<Position> + 'static,
    reply: impl Fn(Position) + Copy + 'static,
) {
    let (mut timed, mut timer) = (None, None::<TimeoutHandle>);
    effect(move || {
        let awaited = awaited();
        if awaited == timed {
            return;
        }
        if let Some(timer) = timer {
            timer.clear();
        }
        timed = awaited;
        timer =
            awaited.and_then(|position| set_timeout_with_handle(move || reply(position), THINKING_TIME).ok());
    });
}
