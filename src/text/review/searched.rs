//! What is said of the worker's review. Only what is proven is worded as certain.

use engine::{Prospect, Verdict, Worth};
use rules::{Mark, Place, Rules, Variant};

use crate::{
    state::review::{
        analysis::Analysis,
        findings::View,
        judgement::Judgement,
        round_review::{EVEN, RoundReview},
    },
    text::{
        board::BoardWords,
        cast::{Cast, player},
        lists::in_a_row,
        messages::t,
        words::Words,
    },
};

/// From here up, a lead is a clear one.
const WELL_AHEAD: f32 = 0.6;

/// How things stand after a move of `turn`'s with that `worth`, who leads, and in how many moves they win.
fn standing(worth: Worth, turn: Mark) -> (&'static str, Mark, usize) {
    let (stand, moves) = match worth {
        Worth::Proven(Prospect { verdict: Verdict::Draw, .. }) => ("drawn", 0),
        Worth::Proven(Prospect { moves, .. }) => ("won", moves.max(1)),
        Worth::Estimate(value) if value.abs() < EVEN => ("even", 0),
        Worth::Estimate(value) if value.abs() < WELL_AHEAD => ("ahead", 0),
        Worth::Estimate(_) => ("well-ahead", 0),
    };
    (stand, if worth.value() > 0.0 { turn } else { !turn }, moves)
}

/// What a move of `turn`'s is `worth`: "X wins in 3", or "O seems ahead".
pub fn outlook(worth: Worth, turn: Mark) -> String {
    let (stand, leader, moves) = standing(worth, turn);
    t!(outlook, stand, leader, moves)
}

/// Judges the move that was played from here, if it turned the round; else says how things stand.
pub fn commentary(analysis: Analysis<Variant>, review: &RoundReview<Place>) -> String {
    let (position, shown) = (analysis.shown().position(), analysis.shown().len());
    match (analysis.next_judgement(review), review.view(shown)) {
        _ if position.outcome().is_some() => position.cause(&Cast::against(analysis.computer_at(shown))),
        _ if analysis.hides_values() => position.note(&Cast::default()),
        (Some(judgement), _) => judged(judgement, analysis),
        (None, Some(view)) => {
            let (stand, leader, moves) = standing(view.worth, view.turn);
            in_a_row([position.note(&Cast::default()), t!(outlook_sentence, stand, leader, moves)])
        }
        (None, None) => position.note(&Cast::default()),
    }
}

fn judged(Judgement { played, better, .. }: Judgement<Place>, analysis: Analysis<Variant>) -> String {
    let (position, number) = (analysis.shown().position(), analysis.shown().len() + 1);
    let verdict =
        |worth| if let Worth::Proven(Prospect { verdict, .. }) = worth { Some(verdict) } else { None };
    let (player, place) =
        (player(position.turn(), analysis.computer_at(number)), position.place(played.place));
    let (_, leader, moves) = standing(played.worth, position.turn());
    let fault = match verdict(played.worth) {
        Some(Verdict::Loss) => t!(turning_loses, number, player, place, leader, moves),
        Some(_) => t!(turning_draws, number, player, place),
        None => t!(turning_estimate, number, player, place),
    };
    let Some(better) = better.first() else { return fault };
    let place = position.place(better.place);
    let remedy = match verdict(better.worth) {
        Some(Verdict::Win) => t!(turning_better_wins, place),
        Some(_) => t!(turning_better_draws, place),
        None => t!(turning_better_estimate, place),
    };
    in_a_row([fault, remedy])
}

/// The chart in words: a sentence for each stretch of moves in which the same side leads.
pub fn story(review: &RoundReview<Place>) -> String {
    let stand = |view: &Option<View<Place>>| match view.as_ref().map(|view| standing(view.worth, view.turn)) {
        None => ("unknown", Mark::X),
        Some((level @ ("drawn" | "even"), ..)) => (level, Mark::X),
        Some((stand, leader, _)) => (stand.trim_start_matches("well-"), leader),
    };
    let (stands, mut to): (Vec<_>, _) = (review.views.iter().skip(1).map(stand).collect(), 0);
    let stretch = |moves: &[(&str, Mark)]| {
        let (from, (stand, leader)) = (to + 1, moves[0]);
        to += moves.len();
        t!(chart_stretch, moves = moves.len(), from, to, stand, leader)
    };
    in_a_row(stands.chunk_by(|a, b| a == b).map(stretch).collect::<Vec<_>>())
}

pub fn chart_name(review: &RoundReview<Place>) -> String {
    in_a_row([t!(chart_name), story(review)])
}
