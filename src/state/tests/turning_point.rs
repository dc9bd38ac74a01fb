//! The worker's review, with the engine's answers made up or solved.

use engine::{Candidate, Engines, Prospect, Verdict, Worth, dice};
use rules::{Grid, Mark, Round, Rules, Variant};

use super::support::variant;
use crate::{
    state::review::{
        analysis::Analysis,
        findings::{Effort, Findings},
        round_review::RoundReview,
    },
    text::review::searched::{commentary, outlook, story},
};

/// Answers every question, as the page does, and gives them in order too.
fn reviewed(
    round: Round<Variant>,
    mut answer: impl FnMut(Round<Variant>) -> Vec<Candidate<rules::Place>>,
) -> (RoundReview<rules::Place>, Vec<(usize, Effort)>) {
    let (mut findings, mut asked) = (Findings::default(), Vec::new());
    loop {
        let review = RoundReview::of(round, None, &findings);
        let Some((at, effort)) = review.next_question(round.len()) else { return (review, asked) };
        assert!(review.turning().is_none() && !asked.contains(&(at, effort)), "{asked:?}");
        asked.push((at, effort));
        findings.add(round.up_to(at).position(), effort, answer(round.up_to(at)));
    }
}

/// O loses. Each position's best move is `d4`, with these values for X.
fn estimated(values: [f32; 7]) -> (Round<Variant>, RoundReview<rules::Place>, Vec<(usize, Effort)>) {
    let round = variant("big-4-4", "a1-a2-b1-b2-c1-c2-d1");
    let (review, asked) = reviewed(round, |round| {
        let value = values[round.len()] * if round.position().turn() == Mark::X { 1.0 } else { -1.0 };
        vec![Candidate { place: round.position().place_at(15), worth: Worth::Estimate(value) }]
    });
    (round, review, asked)
}

#[test]
fn the_review_glances_backwards_and_then_studies_the_turning_point() {
    let (round, review, asked) = estimated([0.0, 0.1, 0.0, 0.1, 0.8, 0.8, 0.9]);
    let glances = (0..7).rev().map(|at| (at, Effort::Glance));
    assert_eq!(asked, glances.chain([(4, Effort::Study), (3, Effort::Study)]).collect::<Vec<_>>());
    assert_eq!(
        commentary(Analysis::new(round).at(3), &review),
        "Move 4: O played b2, which seems to have turned the round. Playing d4 looks better."
    );
    assert_eq!(
        story(&review),
        "Moves 1 to 3: it looks even. Moves 4 to 5: X seems ahead. Moves 6 to 7: X has a forced win."
    );
}

#[test]
fn a_slip_that_the_winner_gave_back_did_not_turn_the_round() {
    let (_, review, _) = estimated([0.0, -0.5, 0.9, 0.0, 0.6, 0.7, 0.9]);
    assert_eq!(review.turning().unwrap().at, 3);
}

#[test]
fn a_solved_game_is_reviewed_in_certain_words() {
    let mut engines = Engines::default();
    let mut review = |setup, moves| {
        let round = variant(setup, moves);
        let (review, _) =
            reviewed(round, |round| engines.think(round.position(), None, &|| 0.0, &mut dice(0)).candidates);
        review.turning().map(|turning| commentary(Analysis::new(round).at(turning.at), &review))
    };
    let sentence = review("reverse", "1-4-2-5-3").unwrap();
    assert!(
        sentence.contains("X played") && sentence.contains("O can win in") && sentence.contains("would have"),
        "{sentence}"
    );
    assert_eq!(
        review("reverse", "5-1-9-2-8-7-3-6-4").unwrap(),
        "Move 7: X played top right, which only draws. Playing middle right would have won."
    );
}

#[test]
fn only_a_proof_is_worded_as_certain() {
    let proven = |verdict| outlook(Worth::Proven(Prospect { verdict, moves: 3 }), Mark::X);
    assert_eq!([Verdict::Win, Verdict::Loss].map(proven), ["X wins in 3", "O wins in 3"]);
    let estimated = [0.999, 0.3, 0.0, -0.999].map(|value| outlook(Worth::Estimate(value), Mark::X));
    assert_eq!(estimated, ["X seems well ahead", "X seems ahead", "it looks even", "O seems well ahead"]);
}
