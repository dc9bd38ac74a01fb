//! What a diagram says as its reader walks through it.

use engine::{Prospect, Verdict};
use rules::{Rules, Square};

use crate::{
    state::articles::diagram_steps::Steps,
    text::{
        board::square_name,
        play::table::{headline, last_move},
        sentence::{fill, in_a_row},
    },
};

pub fn arrival(steps: Steps) -> String {
    in_a_row(&[&last_move(steps.shown), &headline(steps.shown.position(), None)])
}

/// The reader's move that leads from `before` to `after`, and its answer.
pub fn trial(before: Steps, after: Steps) -> String {
    let position = before.shown.position();
    let mut moves = after.shown.moves().skip(before.shown.len());
    let (Some(tried), answer): (Option<Square>, _) = (moves.next(), moves.next()) else {
        return String::new();
    };
    let judgement = match Prospect::of(position, tried).verdict {
        Verdict::Win => "{square} wins.",
        Verdict::Draw => "{square} holds the draw.",
        Verdict::Loss => "{square} loses.",
    };
    let reply = |answer| {
        fill(
            "{mark} answers {square}.",
            &[("mark", (!position.turn()).letter()), ("square", square_name(answer))],
        )
    };
    in_a_row(&[&fill(judgement, &[("square", square_name(tried))]), &answer.map(reply).unwrap_or_default()])
}
