//! Walking through a diagram, and a puzzle's hints.

use std::iter::successors;

use engine::classic::Puzzle;
use reference::{round, square};
use rules::{Mark, Outcome};

use crate::{
    state::{
        articles::diagram_steps::Steps,
        puzzles::{attempt::Stage, classic::ClassicAttempt},
    },
    text::articles::diagram_steps::trial,
};

#[test]
fn a_walk_retraces_its_figure_and_then_goes_on_with_best_play() {
    let start = successors(Some(Steps::new(round("19"))), |walk| walk.back()).last().unwrap();
    let line: Vec<_> = successors(Some(start), |walk| walk.forward()).collect();
    assert!(start.shown.is_empty() && line[2].is_home());
    assert_eq!(line.last().unwrap().shown.outcome(), Some(Outcome::Win(Mark::X)));
}

#[test]
fn a_tried_move_is_judged_and_answered() {
    let walk = Steps::new(round("159"));
    let said = |digit| trial(walk, walk.trying(square(digit)).unwrap());
    assert_eq!(said(3), "Top right leads to a loss. X answers bottom left.");
    assert_eq!(said(2), "Top middle leads to a draw. X answers bottom middle.");
    assert_eq!(walk.trying(square(5)), None);
}

#[test]
fn hints_solve_every_puzzle() {
    for index in 0..Puzzle::all().len() {
        let follow =
            |attempt: &ClassicAttempt| Some(attempt.play(attempt.hinted().hint()?).unwrap().answered());
        assert_eq!(
            successors(Some(ClassicAttempt::new(index)), follow).last().unwrap().stage(),
            Stage::Solved,
            "{index}"
        );
    }
}
