//! The worker's review, with the engine's answers made up, solved or searched.

use std::ops::RangeInclusive;

use engine::{Candidate, Engines, Prospect, Verdict, Worth, dice, fixed_work};
use rules::{Classic, Grid, Mark, Place, Round, Rules, Variant};

use super::support::variant;
use crate::{
    state::{
        links::query::Query,
        review::{
            analysis::Analysis,
            findings::Findings,
            judgement::Grade,
            retry::{Retry, Stage},
            round_review::RoundReview,
        },
    },
    text::review::searched::{commentary, outlook, story},
};

type Answers<'a> = &'a mut dyn FnMut(Round<Variant>) -> Vec<Candidate<Place>>;

/// Answers every question, as the page does. Also gives how many were still open when the turning point was known.
fn reviewed(
    round: Round<Variant>,
    findings: &mut Findings<Variant>,
    answer: Answers,
) -> (RoundReview<Place>, usize) {
    let (mut early, mut spare) = (None, 0);
    loop {
        let review = RoundReview::of(round, round.outcome(), None, findings);
        assert!(early.is_none() || early == review.turning, "the turning point moved");
        early = review.turning;
        let Some((at, other)) = review.next_question(round.len()) else { return (review, spare) };
        let asked = other.map_or(round.up_to(at), |other| round.up_to(at).play(other).unwrap());
        assert!(findings.view_of(asked.position()).is_none());
        findings.add(asked.position(), answer(asked));
        spare += usize::from(early.is_some());
    }
}

fn searching() -> impl FnMut(Round<Variant>) -> Vec<Candidate<Place>> {
    let mut engines = Engines::default();
    move |round| engines.think(round.position(), None, &fixed_work(60), &mut dice(0)).candidates
}

fn review_of(round: Round<Variant>) -> RoundReview<Place> {
    reviewed(round, &mut Findings::default(), &mut searching()).0
}

/// O loses. Each position's best move is `d4`, with these values for X. A closer look at `d4` adds `surprise` to them.
fn estimated(values: [f32; 7], surprise: f32) -> (Round<Variant>, RoundReview<Place>, usize) {
    let round = variant("big-4-4", "a1-a2-b1-b2-c1-c2-d1");
    let (review, spare) = reviewed(round, &mut Findings::default(), &mut |asked| {
        let (position, is_aside) = (asked.position(), !round.begins_with(asked));
        let value = if is_aside { values[asked.len() - 1] + surprise } else { values[asked.len()] };
        let worth = Worth::Estimate(if position.turn() == Mark::X { value } else { -value });
        vec![Candidate { place: position.place_at(15 - usize::from(is_aside)), worth }]
    });
    (round, review, spare)
}

#[test]
fn the_turning_point_is_known_before_the_rest_and_every_poor_move_is_graded() {
    let (round, review, spare) = estimated([0.0, -0.2, 0.12, 0.1, 0.8, 0.8, 0.9], 0.0);
    assert!(review.turning == Some(3) && spare >= 3);
    let analysis = Analysis::new(round);
    let grades: Vec<_> =
        (1..=7).map(|number| analysis.judgement(&review, number).map(|judgement| judgement.grade)).collect();
    assert_eq!(grades[..4], [Some(Grade::Inaccuracy), Some(Grade::Mistake), None, Some(Grade::Blunder)]);
    let said = commentary(analysis.at(3), &review, None);
    assert!(
        said.starts_with("Move 4: O played b2.")
            && said.ends_with("O’s chances fall from 45% to 10%. Playing d4 looks better."),
        "{said}"
    );
    assert!(story(&review, Classic::default().into()).ends_with("Moves 6 to 7: X has a sure win."));
}

#[test]
fn a_move_that_a_closer_look_refutes_is_not_called_better() {
    let is_slip = |surprise| estimated([0.0, 0.0, 0.0, 0.1, 0.8, 0.8, 0.9], surprise).1.slips[3].is_some();
    assert_eq!([0.0, 0.85].map(is_slip), [true, false]);
}

#[test]
fn a_slip_that_the_winner_gave_back_did_not_turn_the_round() {
    assert_eq!(estimated([0.0, -0.5, 0.9, 0.0, 0.6, 0.7, 0.9], 0.0).1.turning, Some(3));
}

#[test]
fn a_review_depends_on_the_round_alone_and_its_own_search_backs_each_better_move() {
    for moves in [
        "i7-h8-h6-j8-g6-f6-g7-g8-i8-h7-i5-i6-f8-j4-e9",
        "i9-j10-j8-h10-i10-i11-k9-j12-g9-j9-i7-l10-h8-j11-j13-k13-l14-f10-i8-i6-g8-f8-k8",
    ] {
        let (round, mut findings, mut search) =
            (variant("big-15-5", moves), Findings::default(), searching());
        // As after a player has looked around.
        for at in 0..round.len() {
            let aside = round.up_to(at).play(search(round.up_to(at))[0].place).unwrap();
            findings.add(aside.position(), search(aside));
        }
        let (review, _) = reviewed(round, &mut findings, &mut search);
        assert!(review == review_of(round) && review.turning.is_some());
        for (at, slip) in review.slips.iter().enumerate().filter_map(|(at, slip)| Some((at, (*slip)?))) {
            let answer = search(round.up_to(at).play(slip.better.place).unwrap());
            assert!(
                slip.drop() == 0.0
                    || answer.first().is_none_or(|best| -best.worth.value() > slip.played.worth.value()),
                "move {}",
                at + 1
            );
        }
    }
}

#[test]
fn a_losing_move_is_none_of_the_computers_choices() {
    let round = variant("big-10-5", "e5-e6-f4-d6-g5-f5-h4-f6-g4-c6-i4-g6");
    let choices = Analysis::new(round).at(8).choices(&review_of(round));
    assert!(
        !choices.is_empty() && choices.iter().all(|choice| round.position().move_name(choice.place) != "g4")
    );
}

#[test]
fn a_solved_game_is_reviewed_in_certain_words_with_one_count() {
    let said = |round: Round<Variant>| {
        let review = review_of(round);
        commentary(Analysis::new(round).at(review.turning.unwrap()), &review, None)
    };
    assert_eq!(
        said(variant("reverse", "5-1-9-2-8-7-3-6-4")),
        "Move 7: X played top right. It only draws. Playing middle right would have won."
    );
    let won_at_once =
        Round::of(variant("vanishing", "").position(), Mark::O).replay(["2", "7", "5", "9", "8"]).unwrap();
    assert_eq!(
        said(won_at_once),
        "Move 4: X played bottom right. That misses a block. Every move loses here: the opening move had already won."
    );

    let (round, mut search) = (variant("reverse", "6-1-5-9-2-4-7-3-8"), searching());
    for at in 0..round.len() - 1 {
        let own =
            search(round.up_to(at)).into_iter().find(|own| Some(own.place) == round.moves().nth(at)).unwrap();
        assert_eq!(own.worth, search(round.up_to(at + 1))[0].worth.a_move_earlier(), "move {}", at + 1);
    }
}

#[test]
fn a_retry_sets_a_persons_mistakes_and_takes_any_move_that_is_good_enough() {
    let (mut findings, mut search) = (Findings::default(), searching());
    let (analysis, _) =
        Analysis::from_query(variant("reverse", "").position(), Query("moves=519287364&you=x"));
    let (review, _) = reviewed(analysis.round(), &mut findings, &mut search);
    let mut retry = Retry::of(analysis, &review).unwrap();
    let posed = retry.on_the_board().shown();
    assert_eq!((posed.position().turn(), retry.stage(&findings)), (Mark::X, Stage::Solving));
    let moves = search(posed);
    for tried in &moves {
        retry.tried = Some(tried.place);
        let after = posed.play(tried.place).unwrap();
        findings.add(after.position(), search(after));
        assert_eq!(
            retry.stage(&findings),
            if tried.worth.value() == moves[0].worth.value() { Stage::Right } else { Stage::Wrong }
        );
    }
}

#[test]
fn only_a_proof_is_worded_as_certain() {
    let proven = |verdict| outlook(Worth::Proven(Prospect { verdict, moves: 3 }), Classic::default().into());
    assert_eq!([Verdict::Win, Verdict::Loss].map(proven), ["X wins in 3", "O wins in 3"]);
    assert_eq!(
        [0.98, 0.0, -0.3].map(|value| outlook(Worth::Estimate(value), Classic::default().into())),
        ["99% for X", "50% for X", "35% for X"]
    );
}

/// The first retry whose count of earlier moves is among `at`, and how it judges each of `tries`.
fn retried(query: &str, game: &str, at: RangeInclusive<usize>, tries: &[&str]) -> Vec<Stage> {
    let (analysis, fault) = Analysis::from_query(variant(game, "").position(), Query(query));
    assert_eq!(fault, None);
    let (mut findings, mut answer) = (Findings::default(), searching());
    let review = reviewed(analysis.round(), &mut findings, &mut answer).0;
    let all = std::iter::successors(Retry::of(analysis, &review), |retry| retry.clone().next());
    let mut retry = all
        .into_iter()
        .find(|retry| at.contains(&retry.on_the_board().shown().len()))
        .expect("no such retry");
    let choices = analysis
        .at(retry.on_the_board().shown().len())
        .choices(&review)
        .into_iter()
        .map(|choice| choice.place);
    let named = tries.iter().map(|name| analysis.round().position().place_named(name).unwrap());
    let places: Vec<_> = if tries.is_empty() {
        choices.filter(|&place| place != retry.mistake()).collect()
    } else {
        named.collect()
    };
    let judge = |place| {
        retry.tried = Some(place);
        if retry.stage(&findings) == Stage::Checking {
            findings.add(retry.on_the_board().shown().position(), answer(retry.on_the_board().shown()));
        }
        retry.stage(&findings)
    };
    places.into_iter().map(judge).collect()
}

#[test]
fn none_of_the_computers_own_choices_is_wrong_in_a_retry() {
    let heedless = |round: &Round<Variant>| round.play(round.position().legal_moves().last()?).ok();
    let round = std::iter::successors(Some(variant("ultimate", "")), heedless).last().unwrap();
    let stages = retried(&Analysis::new(round).to_query(), "ultimate", 10..=round.len(), &[]);
    assert!(!stages.is_empty() && !stages.contains(&Stage::Wrong), "{stages:?}");
}

const MISSED_WIN: &str = "size=15&moves=h8-a1-i8-a3-j8-a5-k8-a7-c12-a9-l8&you=x&vs=easy";

#[test]
fn a_missed_win_in_one_is_retried_and_only_a_win_in_one_will_do() {
    let stages = retried(MISSED_WIN, "big-15-5", 8..=8, &["g8", "l8", "c13"]);
    assert_eq!(stages[..2], [Stage::Right; 2]);
    assert_ne!(stages[2], Stage::Right);
}

#[test]
fn a_move_that_is_picked_in_the_list_is_the_one_that_is_spoken_of() {
    let analysis = Analysis::from_query(variant("big-15-5", "").position(), Query(MISSED_WIN)).0;
    let review = review_of(analysis.round());
    assert!(analysis.flags(&review, 9));
    for number in 1..=analysis.round().len() {
        let picked = analysis.about_move(&review, number);
        let said = commentary(picked, &review, None);
        assert_eq!(picked.current_move(&review), number);
        assert_eq!(said.starts_with("Move "), analysis.flags(&review, number), "{number}: {said}");
        assert!(!said.starts_with("Move ") || said.starts_with(&format!("Move {number}:")));
    }
}

#[test]
fn the_computers_line_sets_aside_even_a_round_that_is_unfinished() {
    let round = variant("big-15-5", "h8-i9-j10");
    let line = Analysis::new(round).at(1).showing(round.up_to(1).play(round.position().place_at(0)).unwrap());
    let reloaded = Analysis::from_query(round.position(), Query(&line.to_query())).0;
    assert_eq!(reloaded.as_played().map(Analysis::round), Some(round));
}

#[test]
fn a_review_of_swap2_blames_a_lopsided_opening_and_then_the_wrong_color() {
    let round = Round::of(Variant::from_setup("gomoku-swap2").unwrap(), Mark::X);
    let round = round.replay(["h8", "a1", "i8", "white", "h9"]).unwrap();
    let (review, _) = reviewed(round, &mut Findings::default(), &mut searching());
    let said = |at| commentary(Analysis::new(round).at(at), &review, None);
    assert!(said(2).starts_with("Move 3: Player 1 played i8."), "{}", said(2));
    assert!(said(3).starts_with("The choice: Player 2 played “Take White”."), "{}", said(3));
    assert!(said(3).contains("Playing “Take Black”"), "{}", said(3));
    let told = story(&review, round.position());
    assert!(told.contains("Player 2 seems ahead") && !told.contains("White"), "{told}");
    // Black leads throughout, whoever is to act.
    assert!(
        [3, 4, 5].map(|at| review.view(at).unwrap().value_for(round.position().black().unwrap()) > 0.3)
            == [false, true, true]
    );
}

#[test]
fn in_swap2_both_colors_have_a_figure_and_only_the_choice_is_retried() {
    let round = variant("gomoku-swap2", "h8-a1-i8-white-h9");
    let (analysis, review) = (Analysis::new(round), review_of(round));
    let listed =
        analysis.at(3).listed(&review).into_iter().map(|color| round.position().move_name(color.place));
    assert_eq!(listed.collect::<Vec<_>>(), ["black", "white"]);
    assert!(analysis.judgement(&review, 3).unwrap().grade >= Grade::Mistake);
    let first = Retry::of(analysis, &review).unwrap();
    assert_eq!(first.on_the_board().shown().len(), 3);
}
