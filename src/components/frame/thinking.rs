//! The pause before the computer answers.

use std::time::Duration;

use crate::{components::effect::effect, prelude::*};

pub const THINKING_TIME: Duration = Duration::from_millis(500);

/// Calls `reply` once `awaited` has named the same turn for the whole of its `pause`.
pub fn reply_when_due<T: Copy + PartialEq + 'static>(
    awaited: impl Fn() -> Option<T> + 'static,
    pause: impl Fn() -> Duration + 'static,
    reply: impl Fn() + Copy + 'static,
) {
    let (mut timed, turns) = (None, StoredValue::new(0_u32));
    effect(move || {
        let awaited = awaited();
        if awaited == timed {
            return;
        }
        timed = awaited;
        *turns.write_value() += 1;
        let turn = turns.get_value();
        if awaited.is_some() {
            set_timeout(move || _ = (turns.get_value() == turn).then(reply), pause());
        }
    });
}
