//! The analysis board.

use super::*;
use crate::game::{minimax::Verdict, query::Query};

#[test]
fn each_prospect_is_what_best_play_really_brings() {
    for position in unfinished().filter(|position| position.legal_moves().len() < 8) {
        for square in position.legal_moves() {
            let (mut end, mut plies) = (position.play(square).unwrap(), 1_usize);
            while let Some(best) = end.legal_moves().into_iter().max_by_key(|&next| plain_value(end, next)) {
                (end, plies) = (end.play(best).unwrap(), plies + 1);
            }
            let verdict = match end.outcome().unwrap() {
                Outcome::Draw => Verdict::Draw,
                Outcome::Win(winner) if winner == position.turn() => Verdict::Win,
                Outcome::Win(_) => Verdict::Loss,
            };
            assert_eq!(Prospect::of(position, square), Prospect { verdict, moves: plies.div_ceil(2) });
        }
    }
}

#[test]
fn replaying_a_move_keeps_the_line_and_another_replaces_it() {
    let back = Analysis::new(round("15937")).at(3);
    assert_eq!(back.play(square(3)).unwrap().to_query(), "moves=15937&first=x&at=4");
    assert_eq!(back.play(square(2)).unwrap().to_query(), "moves=1592&first=x");
}

#[test]
fn the_query_holds_every_step() {
    let line = play_moves(Round::new(Mark::O), "1593748").unwrap();
    for shown in 0..=line.len() {
        let analysis = Analysis::new(line).at(shown);
        assert_eq!(Analysis::from_query(Query(&analysis.to_query())), (analysis, None));
    }
}

#[test]
fn a_bad_step_keeps_the_line_and_names_the_cause() {
    for query in ["moves=15&at=3", "moves=15&at=two", "moves=15&at=99999999999999999999999"] {
        let (analysis, fault) = Analysis::from_query(Query(query));
        assert_eq!(analysis, Analysis::new(round("15")));
        assert!(fault.unwrap().to_string().contains("“at” must be"));
    }
}

#[test]
fn commentary_explains_a_mistake_or_the_outlook() {
    let comment = |moves| Analysis::new(round(moves)).commentary();
    assert_eq!(comment("159"), "Best play leads to a draw.");
    assert_eq!(comment("52"), "Move 2, top middle, allowed a forced win. Any corner would have drawn.");
    assert_eq!(comment("15937"), "X can force a win in 1 move.");
    assert_eq!(comment("1593748"), "");
}
