//! Checks what the Guide, Strategy and FAQ say about positions.

use super::figures::{self, Claim};
use crate::game::{
    Line, Mark, Opponent, Outcome, Position, Round, SquareKind, Squares,
    minimax::best_moves,
    tests::{dice, each_game, has_fork, moves_where, plain_minimax, plain_value, round, square, squares},
};

fn is_forked(position: Position) -> bool {
    has_fork(position.board(), !position.turn())
}

#[test]
fn every_figure_shows_what_it_claims() {
    for figure in figures::ALL {
        let position = round(figure.moves).position();
        let (holds, expected) = match figure.claim {
            Claim::Win => {
                (!position.blocks().is_empty(), moves_where(position, |next| next.outcome().is_some()))
            }
            Claim::Block => (true, moves_where(position, |next| next.wins().is_empty())),
            Claim::HoldTheDraw => {
                (plain_minimax(position) == 0, moves_where(position, |next| plain_minimax(next) == 0))
            }
            Claim::Fork => (true, moves_where(position, is_forked)),
            Claim::Threats => (is_forked(position), position.blocks()),
            Claim::ForcedWin => (plain_minimax(position) > 0, Squares::NONE),
            Claim::Drawn => (position.outcome() == Some(Outcome::Draw), Squares::NONE),
        };
        assert!(holds, "{}", figure.caption);
        assert_eq!(squares(figure.marked), expected, "{}", figure.caption);
    }
}

#[test]
fn center_corners_and_edges_lie_on_four_three_and_two_lines() {
    for (kind, lines) in SquareKind::STRONGEST_FIRST.into_iter().zip([4, 3, 2]) {
        for square in kind.squares() {
            assert_eq!(Line::ALL.iter().filter(|line| line.squares().contains(square)).count(), lines);
        }
    }
}

#[test]
fn every_opening_draws_but_a_corner_leaves_most_ways_to_go_wrong() {
    for (opening, losing_replies) in [("1", 7), ("2", 4), ("5", 4)] {
        let position = round(opening).position();
        assert_eq!(plain_minimax(position), 0);
        assert_eq!(moves_where(position, |next| plain_minimax(next) > 0).len(), losing_replies);
    }
}

#[test]
fn a_forcing_edge_stops_the_forks() {
    for (before, edge, block) in [("158", 4, "6"), ("159", 2, "8")] {
        let position = round(before).position().play(square(edge)).unwrap();
        assert_eq!(position.blocks(), squares(block));
        assert_eq!(plain_minimax(position), 0);
    }
    assert_eq!(round("1583").position().blocks(), squares("7"));
    assert_eq!(round("1593").position().blocks(), squares("7"));
}

#[test]
fn perfect_play_always_draws() {
    each_game(round(""), &best_moves, &mut |game| assert_eq!(game.outcome(), Some(Outcome::Draw)));
}

#[test]
fn opposite_corners_always_beat_rulebook() {
    for seed in 0..20 {
        let mut dice = dice(seed);
        assert_eq!(Opponent::Rulebook.choose(round("1").position(), &mut dice), Some(square(5)));
        let trap = round("159").position();
        let reply = Opponent::Rulebook.choose(trap, &mut dice).unwrap();
        assert!(SquareKind::Corner.squares().contains(reply) && plain_value(trap, reply) < 0);
        let position = trap.play(reply).unwrap();
        assert_eq!(position.turn(), Mark::X);
        assert_eq!(position.blocks(), moves_where(position, is_forked));
    }
}

#[test]
fn the_guides_habits_never_lose() {
    let habits = |position: Position| {
        let board = position.board();
        let opening_reply = match board.empty_squares().len() {
            8 if board.mark_on(square(5)).is_some() => SquareKind::Corner.squares(),
            8 => squares("5"),
            _ => Squares::NONE,
        };
        let safe = moves_where(position, |next| moves_where(next, is_forked).is_empty());
        let strongest = SquareKind::STRONGEST_FIRST
            .into_iter()
            .fold(Squares::NONE, |found, kind| found.or(kind.squares() & safe));
        opening_reply
            .or(position.wins())
            .or(position.blocks())
            .or(moves_where(position, is_forked))
            .or(strongest)
    };
    for opener in Mark::BOTH {
        let choices = |position: Position| match position.turn() {
            Mark::X => habits(position).or(position.legal_moves()),
            Mark::O => position.legal_moves(),
        };
        each_game(Round::new(opener), &choices, &mut |game| {
            assert_ne!(game.outcome(), Some(Outcome::Win(Mark::O)), "{opener} opens {}", game.digits());
        });
    }
}
