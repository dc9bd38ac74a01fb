//! What is said of the classic game's review. It recommends squares only for the turn that is on the board.

use engine::{Prospect, Verdict, Worth, classic::Mistake};
use rules::{Classic, Rules, Square};

use super::advice;
use crate::{
    state::review::{
        analysis::Analysis,
        findings::View,
        judgement::{Grade, Judgement},
        round_review::RoundReview,
    },
    text::{
        cast::{Cast, Names},
        lists::in_a_row,
        messages::t,
    },
};

/// Judges the move that was played from here; else says how things stand, and after which mistake.
pub fn commentary(analysis: Analysis<Classic>, review: &RoundReview<Square>, names: Names<'_>) -> String {
    if analysis.hides_values() {
        return String::new();
    }
    if let Some(judgement) = analysis.next_judgement(review) {
        return judged(judgement, analysis, names);
    }
    let shown = analysis.shown().len();
    let mistake = Mistake::at(analysis.round(), shown).filter(|_| analysis.judges(shown));
    let fault = mistake.map(|mistake| advice::fault(mistake, &Cast::of_review(analysis, shown, names)));
    in_a_row([fault, review.view(shown).and_then(outlook)].map(Option::unwrap_or_default))
}

fn judged(judgement: Judgement<Square>, analysis: Analysis<Classic>, names: Names<'_>) -> String {
    let (position, number) = (analysis.shown().position(), analysis.shown().len() + 1);
    let (cast, place) = (Cast::of_review(analysis, number, names), judgement.played.place);
    let player = cast.player(position.turn());
    if let Some(mistake) = Mistake::at(analysis.round(), number) {
        return in_a_row([advice::fault(mistake, &cast), advice::remedy(mistake, analysis.round())]);
    } else if judgement.grade == Grade::Best {
        return t!(judged_best, number, player, place);
    }
    let (choice, better, second) =
        advice::alternatives(judgement.better.iter().map(|better| better.place).collect(), position);
    t!(judged_slower_win, number, player, place, choice, better, second)
}

fn outlook(view: &View<Square>) -> Option<String> {
    let Worth::Proven(Prospect { verdict, moves }) = view.candidates.first()?.worth else { return None };
    Some(match verdict {
        Verdict::Draw => t!(outlook_classic_draw),
        Verdict::Win => t!(outlook_win, leader = view.turn, moves),
        Verdict::Loss => t!(outlook_win, leader = !view.turn, moves),
    })
}
