//! What a diagram says as its reader walks through it.

use engine::Prospect;
use rules::{Outcome, Rules, Square};

use crate::{
    state::articles::diagram_steps::Steps,
    text::{
        lists::in_a_row,
        messages::t,
        play::table::{headline, last_move},
    },
};

pub fn arrival(steps: Steps) -> String {
    in_a_row([last_move(steps.shown), headline(steps.shown.position(), None)])
}

/// The reader's move that leads from `before` to `after`, and its answer.
pub fn trial(before: Steps, after: Steps) -> String {
    let position = before.shown.position();
    let mut moves = after.shown.moves().skip(before.shown.len());
    let (Some(tried), answer): (Option<Square>, _) = (moves.next(), moves.next()) else {
        return String::new();
    };
    if let Some(Outcome::Win(_)) = position.after(tried).outcome() {
        return t!(hint_wins, place = tried);
    }
    let reply = answer.map(|place| t!(diagram_answer, mark = !position.turn(), place)).unwrap_or_default();
    in_a_row([t!(diagram_tried, verdict = Prospect::of(position, tried).verdict, place = tried), reply])
}
