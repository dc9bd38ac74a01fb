//! What is said of "Think deeper".

use rules::Variant;

use super::searched::outlook;
use crate::{
    state::review::deeper::{Deeper, Stage},
    text::{board::BoardWords, lists::in_a_row, messages::t},
};

pub fn progress(deeper: &Deeper<Variant>) -> String {
    let depth = deeper.insight.depth;
    match deeper.stage {
        Stage::Failed => t!(deeper_failed),
        Stage::Thinking if depth == 0 => t!(deeper_begun),
        Stage::Thinking => t!(deeper_thinking, depth),
        Stage::Stopped => t!(deeper_stopped, depth),
        Stage::Finished => t!(deeper_finished, depth),
    }
}

/// Spoken once the search has ended, as its steps would be too many to listen to.
pub fn summary(deeper: &Deeper<Variant>) -> String {
    let position = deeper.from.shown().position();
    let best = deeper.insight.lines.first().and_then(|line| {
        Some(t!(
            deeper_best,
            name = position.short_name(*line.moves.first()?),
            outlook = outlook(line.worth, position)
        ))
    });
    in_a_row([progress(deeper), best.unwrap_or_default()])
}
