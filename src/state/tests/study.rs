//! "Think deeper", every move's chances, and the lines that were tried.

use engine::{Engines, Insight, Line, Worth, dice, fixed_work};
use rand::seq::IteratorRandom;
use rules::{Classic, Grid, Mark, Round, Rules, Variant};

use super::support::variant;
use crate::state::{
    links::query::{BadLink, Query, play_moves},
    records::{read, write},
    review::{
        analysis::Analysis,
        deeper::Deeper,
        findings::Findings,
        round_review::RoundReview,
        variations::{MOST_VARIATIONS, Variations},
    },
};

const BIG: &str = "big-15-5";

fn names(round: Round<Variant>) -> String {
    round.move_names().join("-")
}

fn searching(from: Analysis<Variant>, lines: [&str; 2]) -> Deeper<Variant> {
    let place = |name| from.round().position().place_named(name).unwrap();
    let line =
        |moves| Line { worth: Worth::Estimate(0.0), moves: str::split(moves, '-').map(place).collect() };
    let mut deeper = Deeper::of(from).unwrap();
    deeper.insight = Insight { depth: 2, lines: lines.map(line).into() };
    deeper
}

#[test]
fn each_press_on_a_line_shows_one_more_move_and_the_round_is_kept() {
    let from = Analysis::new(variant(BIG, "h8-i9-j10")).at(1);
    let mut deeper = searching(from, ["g7-g8", "h9-i8"]);
    let first = deeper.step(0, from).unwrap();
    let second = deeper.step(0, first).unwrap();
    assert_eq!([names(first.shown()), names(first.round())], ["h8-g7", "h8-g7-g8"]);
    assert_eq!(names(second.shown()), "h8-g7-g8");
    assert_eq!(deeper.step(0, second), None);
    assert_eq!(names(deeper.step(1, second).unwrap().shown()), "h8-h9");
    assert_eq!(second.as_played().map(Analysis::round), Some(from.round()));
}

#[test]
fn a_line_from_the_empty_board_is_nobodys_round() {
    let from = Analysis::new(variant(BIG, ""));
    assert_eq!(searching(from, ["g7-g8", "h9-i8"]).step(0, from).unwrap().as_played(), None);
}

#[test]
fn the_board_marks_the_deeper_choices_only_in_their_own_position() {
    let from = Analysis::new(variant(BIG, "h8-i9")).at(1);
    let (deeper, review) = (
        searching(from, ["g7-g8", "h9-i8"]),
        RoundReview::of(from.round(), None, None, &Findings::default()),
    );
    let marked = from.choices(&deeper.over(review.clone(), from));
    assert_eq!(
        marked.iter().map(|best| from.round().position().move_name(best.place)).collect::<Vec<_>>(),
        ["g7", "h9"]
    );
    assert_eq!(deeper.over(review.clone(), from.at(2)), review);
}

#[test]
fn a_search_lasts_only_while_the_board_shows_its_position_or_its_line() {
    let from = Analysis::new(variant(BIG, "h8-i9-j10")).at(1);
    let mut deeper = searching(from, ["g7-g8", "h9-i8"]);
    let stepped = deeper.step(0, from).unwrap();
    let elsewhere = stepped.play(from.round().position().place_at(0)).unwrap();
    assert!([from, stepped, stepped.at(3), stepped.at(1)].iter().all(|&shown| deeper.is_about(shown)));
    assert!(
        ![from.at(2), stepped.at(0), elsewhere, from.with_values_toggled()]
            .iter()
            .any(|&shown| deeper.is_about(shown))
    );
    assert_eq!(Deeper::of(from.with_values_toggled()), None);
    assert_eq!(Deeper::of(Analysis::new(variant("big-4-4", "a1-a2-b1-b2-c1-c2-d1"))), None);
}

#[test]
fn every_move_of_ultimate_has_chances_and_the_review_keeps_to_three() {
    let (position, mut findings) = (variant("ultimate", "55").position(), Findings::default());
    findings
        .add(position, Engines::default().think(position, None, &fixed_work(50), &mut dice(0)).candidates);
    let mut view = findings.view_of(position).unwrap();
    assert_eq!(view.candidates.len(), 3);
    view.candidates[0].worth = Worth::Estimate(0.5);
    let all = findings.all_in(position, &view);
    assert_eq!((all.len(), all[0]), (8, view.candidates[0]));

    let shows =
        |game, query| Analysis::from_query(variant(game, "").position(), Query(query)).0.shows_chances();
    assert!(shows("ultimate", "chances=shown"));
    assert!(!shows("ultimate", "chances=shown&values=hidden") && !shows(BIG, "chances=shown"));
}

#[test]
fn whatever_is_tried_can_be_taken_up_again_also_from_the_link() {
    for (seed, setup) in (0..).zip(["gomoku-swap2", "ultimate", "vanishing", "big-4-4"]) {
        let (mut analysis, mut variations) = (Analysis::new(variant(setup, "")), Variations::default());
        let (mut dice, mut reached) = (dice(seed), Vec::new());
        for _ in 0..60 {
            let back = [0, 0, 0, 1, 3].into_iter().choose(&mut dice).unwrap();
            analysis = analysis.at(analysis.shown().len().saturating_sub(back));
            let Some(place) = analysis.shown().position().legal_moves().choose(&mut dice) else { continue };
            analysis = analysis.play(place).unwrap();
            variations.keep(analysis.round());
            reached.push(analysis.shown());
        }
        let query = variations.query_with(analysis);
        let (reloaded, fault) = Analysis::from_query(analysis.round().position(), Query(&query));
        let (variations, fault_in_them) = Variations::from_query(reloaded.round(), Query(&query));
        assert_eq!((fault, fault_in_them), (None, None));
        let others: Vec<_> =
            variations.beside(reloaded).map(|line| reloaded.taking_up(line).round()).collect();
        assert!(others.len() > 5, "{query}");
        let at_hand = [others, vec![reloaded.round()], reloaded.reviewed().into_iter().collect()].concat();
        assert!(
            reached.iter().all(|&position| at_hand.iter().any(|line| line.begins_with(position))),
            "{query}"
        );
    }
}

#[test]
fn the_oldest_line_gives_way_and_a_bad_one_is_named() {
    let (start, mut variations) = (variant(BIG, ""), Variations::default());
    let tries: Vec<_> =
        start.position().legal_moves().take(50).map(|place| start.play(place).unwrap()).collect();
    tries.iter().for_each(|&tried| variations.keep(tried));
    assert_eq!(variations.all(), &tries[50 - MOST_VARIATIONS..]);

    let round = play_moves(Round::<Classic>::new(Mark::X), "519").unwrap();
    let (read, fault) = Variations::from_query(round, Query("tried=1.23%2C+2.3,7.4"));
    assert_eq!(read.query_with(Analysis::new(round)), "moves=519&first=x&tried=1.23,2.3");
    assert_eq!(fault, Some(BadLink::OutOfRange { key: "tried", allowed: 0..=3 }));
    assert!(matches!(Variations::from_query(round, Query("tried=1.5")).1, Some(BadLink::Illegal { .. })));
}

#[test]
fn sgf_has_each_line_as_a_variation_and_still_reads_as_its_main_line() {
    let moves = |setup, main, others: &[&str]| {
        let (round, others): (_, Vec<_>) =
            (variant(setup, main), others.iter().map(|line| variant(setup, line)).collect());
        let (text, game) = (write::sgf(round, &others).unwrap(), round.position());
        assert_eq!(read(&text, game, Some(game)).unwrap()[0].round, round, "{text}");
        text[text.find(";B[").unwrap()..].trim().to_owned()
    };
    assert_eq!(
        moves(BIG, "a1-b1-c1", &["a1-b2-c2", "a1-b1-c1", "a1-b2-c3", "a1-b1-d1"]),
        ";B[aa](;W[ba](;B[ca])(;B[da]))(;W[bb](;B[cb])(;B[cc])))"
    );
    assert_eq!(moves(BIG, "a1", &["a1-b1"]), ";B[aa](;)(;W[ba]))");
    assert_eq!(
        moves("gomoku-swap2", "a15-b15-c15-white-d15", &["a15-b15-c15-black"]),
        ";B[aa];W[ba];B[ca](;SW[white];W[da])(;SW[black]))"
    );
}
