//! What the Analysis page says. It recommends squares only for the turn that is on the board.

use engine::{Prospect, Verdict};
use rules::{Classic, Rules};

use super::advice;
use crate::{
    state::{
        conventions::Conventions,
        review::{
            analysis::Analysis,
            mistakes::{Grade, Judgement},
        },
    },
    text::{
        lists::in_a_row,
        messages::t,
        play::table::{last_move, player},
        words::Words,
    },
};

/// Judges the move that was played from here; else says how things stand, and after which mistake.
pub fn commentary(analysis: Analysis<Classic>) -> String {
    if analysis.hides_values() {
        return String::new();
    }
    if let Some(judgement) = analysis.judgement() {
        return judged(judgement, analysis);
    }
    let shown = analysis.shown().len();
    let fault = analysis.mistake(shown).map(|mistake| advice::fault(mistake, analysis.computer_at(shown)));
    in_a_row([fault.unwrap_or_default(), outlook(analysis.shown().position())])
}

fn judged(judgement: Judgement, analysis: Analysis<Classic>) -> String {
    let (position, number) = (analysis.shown().position(), analysis.shown().len() + 1);
    let (computer, place) = (analysis.computer_at(number), judgement.played);
    let (player, (choice, better, second)) =
        (player(position.turn(), computer), advice::alternatives(judgement.better, position));
    match judgement.grade {
        Grade::Mistake(mistake) => {
            in_a_row([advice::fault(mistake, computer), advice::remedy(mistake, analysis.round())])
        }
        Grade::SlowerWin => t!(judged_slower_win, number, player, place, choice, better, second),
        Grade::Best => t!(judged_best, number, player, place),
    }
}

fn outlook(position: Classic) -> String {
    match Prospect::best(position) {
        None => String::new(),
        Some(Prospect { verdict: Verdict::Draw, .. }) => t!(outlook_classic_draw),
        Some(Prospect { verdict: Verdict::Win, moves }) => {
            t!(outlook_classic_win, leader = position.turn(), moves)
        }
        Some(Prospect { verdict: Verdict::Loss, moves }) => {
            t!(outlook_classic_win, leader = !position.turn(), moves)
        }
    }
}

/// What is spoken on stepping to a position.
pub fn arrival(analysis: Analysis<impl Words + Conventions>) -> String {
    if analysis.shown().is_empty() { t!(analysis_empty) } else { last_move(analysis.shown()) }
}

/// "in 2". A draw may have no length.
pub fn length(Prospect { moves, .. }: Prospect) -> String {
    if moves == 0 { String::new() } else { t!(value_length, moves) }
}

/// For an empty square's accessible name: "loss in 2".
pub fn remark(Prospect { verdict, moves }: Prospect) -> String {
    if moves == 0 { t!(value_verdict, verdict) } else { t!(value_remark, verdict, moves) }
}
