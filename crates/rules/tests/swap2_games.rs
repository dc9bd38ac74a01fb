//! 266 games of Swap2 from PlayOK, as collected in nguyencongminh090/Gomoku-Database. They are not part of this project;
//! the check runs where a copy lies beside it.

use std::{fs, process::ExitCode};

use libtest_mimic::{Arguments, Completion, Trial};
use rules::{Gomoku, Mark, Opening, Outcome, Round};

const GAMES: &str = "../../../shared/data/swap2-games.txt";

fn main() -> ExitCode {
    let test = Trial::ignorable_test("real_games_of_swap2_replay_to_their_results", || {
        if !fs::exists(GAMES)? {
            return Ok(Completion::ignored_with("no copy of the games"));
        }
        let text = fs::read_to_string(GAMES)?;
        let are_won: Vec<_> = text.lines().filter(|line| !line.starts_with('#')).map(is_won).collect();
        assert_eq!((are_won.len(), are_won.iter().filter(|&&is_won| is_won).count()), (266, 245));
        Ok(Completion::Completed)
    });
    libtest_mimic::run(&Arguments::from_args(), vec![test]).exit_code()
}

/// On the board, and then by the player whom its result names.
fn is_won(game: &str) -> bool {
    let (moves, result) = game.rsplit_once(' ').unwrap();
    let names = moves.split(' ').filter(|word| word.starts_with(char::is_alphabetic));
    let outcome = Round::of(Gomoku::new(Opening::Swap2), Mark::X).replay(names).expect(game).outcome();
    let winner = if result == "1-0" { Mark::X } else { Mark::O };
    assert!(outcome.is_none_or(|outcome| outcome == Outcome::Win(winner)), "{game}");
    outcome.is_some()
}
