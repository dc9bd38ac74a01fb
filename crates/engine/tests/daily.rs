//! Every daily puzzle, and the exact search that rules on it.

use std::collections::HashSet;

use engine::{
    daily::{self, COUNT},
    dice,
    forced::{Puzzle, defence, is_lost_within, winning_moves, wins_within},
};
use rand::seq::SliceRandom;
use rules::{Outcome, Rules, Variant};

/// Tries every move, by the rules alone.
fn plainly_wins<G: Rules>(position: G, moves: usize) -> bool {
    moves > 0 && position.legal_moves().any(|place| is_plainly_lost(position.after(place), moves - 1))
}

fn is_plainly_lost<G: Rules>(position: G, moves: usize) -> bool {
    match position.outcome() {
        Some(outcome) => outcome == Outcome::Win(!position.turn()),
        None => moves > 0 && position.legal_moves().all(|place| plainly_wins(position.after(place), moves)),
    }
}

/// Plays the win out against every defence, so that the search only suggests, and the rules decide.
fn wins_against_everything(position: Variant, moves: usize) -> bool {
    let Some(place) = (1..=moves).find_map(|moves| winning_moves(position, moves).next()) else {
        return false;
    };
    let next = position.after(place);
    match next.outcome() {
        Some(outcome) => outcome == Outcome::Win(position.turn()),
        None => next.legal_moves().all(|reply| wins_against_everything(next.after(reply), moves - 1)),
    }
}

#[test]
fn each_puzzle_has_one_first_move_and_takes_its_stated_length_against_the_defence() {
    for day in 0..COUNT {
        let Puzzle { start, moves } = daily::of(day);
        let mut position = start.position();
        assert_eq!(winning_moves(position, moves).count(), 1, "day {day}");
        for left in (1..=moves).rev() {
            assert!(!wins_within(position, left - 1), "day {day}");
            let place = winning_moves(position, left).next().unwrap();
            position = position.after(place);
            position = defence(position, place, left - 1).map_or(position, |reply| position.after(reply));
        }
        assert_eq!(position.outcome(), Some(Outcome::Win(start.position().turn())), "day {day}");
    }
}

#[test]
fn plain_search_agrees_on_every_first_move_in_ultimate_and_vanishing() {
    for Puzzle { start, moves } in
        (0..COUNT).map(daily::of).filter(|daily| daily.start.position().big_board().is_none())
    {
        for next in start.position().legal_moves().map(|place| start.position().after(place)) {
            let plainly = rules::with_game!(next, game => is_plainly_lost(game, moves - 1));
            assert_eq!(is_lost_within(next, moves - 1), plainly, "{:?}", start.move_names());
        }
    }
}

#[test]
fn a_five_in_a_row_puzzle_wins_against_every_defence() {
    let fives = (0..COUNT).map(daily::of).filter(|daily| daily.start.position().big_board().is_some());
    for Puzzle { start, moves } in fives.filter(|daily| daily.moves == 3).take(2) {
        assert!(wins_against_everything(start.position(), moves));
    }
}

#[test]
fn the_threat_search_agrees_with_plain_search_on_crowded_boards() {
    let (mut dice, mut answers) = (dice(1), HashSet::new());
    for (empty, moves, boards) in [(60, 2, 40), (24, 3, 60), (13, 4, 200)] {
        for _ in 0..boards {
            let mut position = Variant::from_setup("big-10-5").unwrap();
            for _ in empty..100 {
                // No fours, or nearly every board would be won at once.
                let is_calm = |&next: &Variant| {
                    let mut replies = next.legal_moves().take(2);
                    next.outcome().is_none() && replies.all(|reply| !wins_within(next.after(reply), 1))
                };
                let mut nexts: Vec<_> = position.legal_moves().map(|place| position.after(place)).collect();
                nexts.shuffle(&mut dice);
                position = nexts.into_iter().find(is_calm).unwrap_or(position);
            }
            let Variant::Big(game) = position else { unreachable!() };
            if game.legal_moves().count() <= empty + 4 {
                let answer = (wins_within(position, moves), is_lost_within(position, moves - 1));
                assert_eq!(answer, (plainly_wins(game, moves), is_plainly_lost(game, moves - 1)), "{game:?}");
                answers.insert((moves, answer.0));
            }
        }
    }
    assert_eq!(answers.len(), 6, "{answers:?}");
}

#[test]
fn a_wrong_move_is_answered_so_that_no_win_is_left() {
    for Puzzle { start, moves } in (0..28).map(daily::of) {
        let right = winning_moves(start.position(), moves).next();
        for wrong in start.position().legal_moves().filter(|&place| Some(place) != right) {
            let next = start.position().after(wrong);
            let answered = defence(next, wrong, moves - 1).map_or(next, |reply| next.after(reply));
            assert!(!wins_within(answered, moves - 1));
        }
    }
}

#[test]
fn the_puzzles_differ_get_no_shorter_through_a_week_and_never_change() {
    let lines: Vec<_> = (0..COUNT).map(|day| daily::of(day).line()).collect();
    assert_eq!(lines.iter().collect::<HashSet<_>>().len(), 371);
    assert!((0..COUNT).all(|day| day % 7 == 0 || daily::of(day).moves >= daily::of(day - 1).moves));
    assert_eq!(daily::of(COUNT), daily::of(0));
    let checksum =
        lines.concat().bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(checksum, 1_723_880_006, "a date must keep its puzzle");
}
