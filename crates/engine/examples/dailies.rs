//! Prints the daily puzzles, found in seeded games of the engines against themselves.

use std::collections::HashSet;

use engine::{
    Dice, Engines, Opponent,
    daily::COUNT,
    dice,
    forced::{Puzzle, winning_moves, wins_within},
};
use rules::{Grid, Mark, Place, Round, Rules, Variant};

/// From Monday: the game, and the moves to a win.
const WEEK: [(&str, usize); 7] = [
    ("ultimate", 2),
    ("vanishing", 3),
    ("big-10-5", 3),
    ("ultimate", 3),
    ("vanishing", 4),
    ("big-10-5", 4),
    ("ultimate", 4),
];
const FEWEST_MOVES_PLAYED: usize = 6;
/// Well short of any draw by repetition, whose cause the solver could not see.
const MOST_MOVES_IN_VANISHING: usize = 9;
const MOST_MOVES_ON_A_BIG_BOARD: usize = 36;
const FEWEST_CHOICES_IN_ULTIMATE: usize = 5;

fn main() {
    let (mut engines, mut dice, mut seen) = (Engines::default(), dice(20_261_221), HashSet::new());
    for &(setup, moves) in WEEK.iter().cycle().take(COUNT) {
        let game = Variant::from_setup(setup).expect("the week names real games");
        let start = loop {
            let round = play(game, &mut engines, &mut dice);
            let mut starts = (FEWEST_MOVES_PLAYED..round.len()).map(|count| round.up_to(count));
            if let Some(start) = starts
                .find(|start| is_puzzle(start.position(), moves) && seen.insert(picture(start.position())))
            {
                break start;
            }
        };
        println!("{}", Puzzle { start, moves }.line());
    }
}

fn play(game: Variant, engines: &mut Engines, dice: &mut Dice) -> Round<Variant> {
    let longest = match game {
        Variant::Vanishing(_) => MOST_MOVES_IN_VANISHING,
        Variant::Big(_) => MOST_MOVES_ON_A_BIG_BOARD,
        _ => usize::MAX,
    };
    let mut round = Round::of(game, Mark::X);
    while round.outcome().is_none() && round.len() <= longest {
        let thought = engines.think(round.position(), Some(Opponent::Casual), &|| 0.0, dice);
        round = round.play(thought.candidates[0].place).expect("the engine's move is legal");
    }
    round
}

/// No quicker win, and one first move that is not obvious.
fn is_puzzle(position: Variant, moves: usize) -> bool {
    if wins_within(position, moves - 1) {
        return false;
    }
    let winning: Vec<_> = winning_moves(position, moves).take(2).collect();
    matches!(winning[..], [only] if !is_obvious(position, only))
}

/// It is the only move that doesn't lose at once, takes a small board, or is the only four to be had.
fn is_obvious(position: Variant, place: Place) -> bool {
    let others = || position.legal_moves().filter(move |&other| other != place);
    let makes_four = |place| matches!(position.after(place), Variant::Big(next) if next.threats(position.turn()).next().is_some());
    others().all(|other| wins_within(position.after(other), 1))
        || match (position, position.after(place)) {
            (Variant::Ultimate(before), Variant::Ultimate(after)) => {
                before.won_boards() != after.won_boards()
                    || position.legal_moves().count() < FEWEST_CHOICES_IN_ULTIMATE
            }
            _ => makes_four(place) && !others().any(makes_four),
        }
}

fn picture(position: Variant) -> Vec<Option<Mark>> {
    position.places().map(|place| position.mark_on(place)).collect()
}
