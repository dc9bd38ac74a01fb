//! The Tic-Tac-Toe Endgame data set (David Aha, 1991, UCI Machine Learning Repository, CC BY 4.0)
//! is not part of this project; the check runs where a copy lies beside it.
//!
//! Rust's own harness cannot decide to skip a test once it is compiled.

use std::{collections::HashSet, fs, process::ExitCode};

use libtest_mimic::{Arguments, Completion, Trial};
use reference::reachable;
use rules::{Board, Classic, Mark, Outcome, Rules, Squares};

const ENDGAMES: &str = "../../../shared/data/uci-endgames.csv";

fn main() -> ExitCode {
    let test = Trial::ignorable_test("final_positions_match_the_uci_endgames", || {
        if !fs::exists(ENDGAMES)? {
            return Ok(Completion::ignored_with("no copy of the UCI endgames"));
        }
        compare_with(&fs::read_to_string(ENDGAMES)?);
        Ok(Completion::Completed)
    });
    libtest_mimic::run(&Arguments::from_args(), vec![test]).exit_code()
}

fn compare_with(csv: &str) {
    let mut listed = HashSet::new();
    for row in csv.lines().skip(1) {
        let board =
            Squares::ALL.into_iter().zip(row.split(',')).fold(Board::default(), |board, cell| match cell {
                (square, "x") => board.with(square, Mark::X),
                (square, "o") => board.with(square, Mark::O),
                _ => board,
            });
        assert_eq!(board.outcome() == Some(Outcome::Win(Mark::X)), row.ends_with("true"), "{row}");
        listed.insert(board);
    }
    let finals = reachable(Mark::X).into_iter().map(Classic::board).filter(|board| board.outcome().is_some());
    assert_eq!(listed, finals.collect());
}
