//! What the Analysis page says. It recommends squares only for the turn that is on the board.

use engine::{Prospect, Verdict};
use rules::{Classic, Rules, Square};

use super::advice;
use crate::{
    state::{
        conventions::Conventions,
        review::{
            analysis::Analysis,
            mistakes::{Critique, Grade},
        },
    },
    text::{
        board::square_name,
        play::table::{last_move, player},
        sentence::{fill, in_a_row},
        words::Words,
    },
};

pub const NO_EARLIER_MOVE: &str = "No earlier move.";
pub const NO_LATER_MOVE: &str = "No later move.";
pub const CLEARED: &str = "The board is cleared. Back brings the round back.";
pub const BROUGHT_BACK: &str = "The round is back.";
pub const AS_PLAYED: &str = "Back in the round as played.";

/// Judges the move that was played from here; else says how things stand, and after which mistake.
pub fn commentary(analysis: Analysis<Classic>) -> String {
    if analysis.hides_values() {
        return String::new();
    }
    if let Some(critique) = analysis.critique() {
        return judgement(critique, analysis);
    }
    let (shown, outlook) = (analysis.shown().len(), outlook(analysis.shown().position()));
    match analysis.mistake(shown) {
        Some(mistake) => in_a_row(&[&advice::fault(mistake, analysis.computer_at(shown)), &outlook]),
        None => outlook,
    }
}

fn judgement(critique: Critique, analysis: Analysis<Classic>) -> String {
    let (position, number) = (analysis.shown().position(), analysis.shown().len() + 1);
    let computer = analysis.computer_at(number);
    let sentence = match critique.grade {
        Grade::Mistake(mistake) => {
            return in_a_row(&[
                &advice::fault(mistake, computer),
                &advice::remedy(mistake, analysis.round()),
            ]);
        }
        Grade::SlowerWin => "Move {number}: {player} played {square}, a slower win than {better}.",
        Grade::Best => "Move {number}: {player} played {square}, and no move is better.",
    };
    fill(
        sentence,
        &[
            ("number", &number.to_string()),
            ("player", player(position.turn(), computer)),
            ("square", square_name(critique.played)),
            ("better", &advice::alternatives(critique.better, position)),
        ],
    )
}

fn outlook(position: Classic) -> String {
    let Some(Prospect { verdict, moves }) = Prospect::best(position) else { return String::new() };
    let sentence = match (verdict, moves) {
        (Verdict::Draw, _) => "Best play leads to a draw.",
        (_, 1) => "{winner} can force a win in 1 move.",
        _ => "{winner} can force a win in {count} moves.",
    };
    let winner = if verdict == Verdict::Win { position.turn() } else { !position.turn() };
    fill(sentence, &[("winner", winner.letter()), ("count", &moves.to_string())])
}

/// What is spoken on stepping to a position.
pub fn arrival(analysis: Analysis<impl Words + Conventions>) -> String {
    match analysis.shown() {
        round if round.is_empty() => "Empty board.".into(),
        round => last_move(round),
    }
}

pub fn values_toggled(analysis: Analysis<impl Conventions>) -> String {
    if analysis.hides_values() { "Values hidden." } else { "Values shown." }.into()
}

pub fn verdict(prospect: Prospect) -> &'static str {
    match prospect.verdict {
        Verdict::Win => "win",
        Verdict::Draw => "draw",
        Verdict::Loss => "loss",
    }
}

/// The tag on a square that the commentary is about.
pub fn tag(critique: Critique, square: Square) -> Option<&'static str> {
    (square == critique.played).then_some("played").or(critique.better.contains(square).then_some("better"))
}

/// "in 2". A draw may have no length.
pub fn length(prospect: Prospect) -> String {
    fill(if prospect.moves == 0 { "" } else { "in {count}" }, &[("count", &prospect.moves.to_string())])
}

/// For an empty square's accessible name: "loss in 2".
pub fn remark(prospect: Prospect) -> String {
    in_a_row(&[verdict(prospect), &length(prospect)])
}
