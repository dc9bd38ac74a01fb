//! What is said of the worker's review. Only what is proven is worded as certain.

use engine::{Prospect, Verdict, Worth};
use rules::{Mark, Rules, Variant};

use crate::{
    state::review::{
        analysis::Analysis,
        turning_point::{EVEN, Survey, Turning, View},
    },
    text::{
        board::BoardWords,
        play::table::player,
        sentence::{fill, in_a_row},
        words::Words,
    },
};

pub const REVIEWING: &str = "Reviewing the round…";
pub const NO_TURNING: &str = "No single move stands out as the turning point.";

/// From here up, a lead is a clear one.
const WELL_AHEAD: f32 = 0.6;

/// What a move of `turn`'s is `worth`: "X wins in 3", or "O seems ahead".
pub fn outlook(worth: Worth, turn: Mark) -> String {
    let (phrase, count) = match worth {
        Worth::Proven(Prospect { verdict: Verdict::Draw, .. }) => ("a draw with best play", 0),
        Worth::Proven(Prospect { moves, .. }) => ("{leader} wins in {count}", moves.max(1)),
        Worth::Estimate(value) if value.abs() < EVEN => ("it looks even", 0),
        Worth::Estimate(value) if value.abs() < WELL_AHEAD => ("{leader} seems ahead", 0),
        Worth::Estimate(_) => ("{leader} seems well ahead", 0),
    };
    let leader = if worth.value() > 0.0 { turn } else { !turn };
    fill(phrase, &[("leader", leader.letter()), ("count", &count.to_string())])
}

/// Judges the move that was played from here, if it turned the round; else says how things stand.
pub fn commentary(analysis: Analysis<Variant>, survey: &Survey) -> String {
    let (position, shown) = (analysis.shown().position(), analysis.shown().len());
    match (survey.turning().filter(|turning| turning.at == shown), survey.view(shown)) {
        _ if position.outcome().is_some() => position.cause(analysis.computer_at(shown)),
        _ if analysis.hides_values() => position.note(),
        (Some(turning), _) => judgement(turning, position, analysis.computer_at(shown + 1)),
        (None, Some(view)) => in_a_row(&[
            &position.note(),
            &fill("{outlook}.", &[("outlook", &outlook(view.worth, view.turn))]),
        ]),
        (None, None) => position.note(),
    }
}

fn judgement(Turning { at, played, better }: Turning, position: Variant, computer: Option<Mark>) -> String {
    let verdict =
        |worth| if let Worth::Proven(Prospect { verdict, .. }) = worth { Some(verdict) } else { None };
    let fault = match verdict(played.worth) {
        Some(Verdict::Loss) => "Move {number}: {player} played {played}, and then {outlook}.",
        Some(_) => "Move {number}: {player} played {played}, which only draws.",
        None => "Move {number}: {player} played {played}, which seems to have turned the round.",
    };
    let remedy = match verdict(better.worth) {
        Some(Verdict::Win) => "Playing {better} would have won.",
        Some(_) => "Playing {better} would have drawn.",
        None => "Playing {better} looks better.",
    };
    let slots = [
        ("number", &*(at + 1).to_string()),
        ("player", player(position.turn(), computer)),
        ("played", &position.place_name(played.place)),
        ("better", &position.place_name(better.place)),
        ("outlook", &outlook(played.worth, position.turn())),
    ];
    in_a_row(&[&fill(fault, &slots), &fill(remedy, &slots)])
}

/// The chart in words: a sentence for each stretch of moves in which the same side leads.
pub fn story(survey: &Survey) -> String {
    let stand = |view: &View| {
        let phrase = match view.worth {
            Worth::Proven(Prospect { verdict: Verdict::Draw, .. }) => "best play draws",
            Worth::Proven(_) => "{leader} has a forced win",
            Worth::Estimate(value) if value.abs() < EVEN => "it looks even",
            Worth::Estimate(_) => "{leader} seems ahead",
        };
        fill(phrase, &[("leader", if view.value_for(Mark::X) > 0.0 { "X" } else { "O" })])
    };
    let stands: Vec<_> = survey
        .views
        .iter()
        .skip(1)
        .map(|view| view.as_ref().map_or("not yet reviewed".into(), stand))
        .collect();
    let mut last = 0;
    let stretch = |moves: &[String]| {
        let sentence =
            if moves.len() == 1 { "Move {to}: {stand}." } else { "Moves {from} to {to}: {stand}." };
        let from = last + 1;
        last += moves.len();
        fill(sentence, &[("from", &from.to_string()), ("to", &last.to_string()), ("stand", &moves[0])])
    };
    stands.chunk_by(|a, b| a == b).map(stretch).collect::<Vec<_>>().join(" ")
}

pub fn chart_name(survey: &Survey) -> String {
    in_a_row(&["Who was winning.", &story(survey)])
}
