//! Makes Gomoku's stock: wins by fours and open threes, spread evenly in difficulty.

use std::collections::HashSet;

use engine::{
    Dice, Engines, Opponent,
    big::Threats,
    forced::{Puzzle, tries, winning_moves},
};
use rand::seq::IndexedRandom;
use rules::{Mark, Round, Rules, Variant};

use crate::{course::on_each_thread, levels::choose, likeness::likeness};

pub const SETUP: &str = "gomoku";
/// How many with a win in 2, 3 and so on to 8. Each of the two threads finds half.
const COUNTS: [usize; 7] = [50, 80, 80, 80, 70, 70, 70];
/// The stones before a puzzle.
const EARLIEST: usize = 8;
const LATEST: usize = 60;
/// To show that there is no quicker win. Judging a wrong move takes about as many, and the page must do that at once.
const MOST_POSITIONS: usize = 2_500;

/// Each with the index of its level, the easiest first. There are as many of each level, and no two come from one round.
pub fn find(game: Variant, seed: u64) -> Vec<(usize, Puzzle)> {
    let mut found = on_each_thread(seed, |dice| {
        let (mut engines, mut wanted, mut found) =
            (Engines::default(), COUNTS.map(|count| count / 2), Vec::new());
        let mut seen = HashSet::new();
        while wanted != [0; COUNTS.len()] {
            let round = play(game, &mut engines, dice);
            let mut puzzles = (EARLIEST..=round.len()).filter_map(|count| pose(round.up_to(count)));
            if let Some(puzzle) =
                puzzles.find(|puzzle| wanted[puzzle.moves - 2] > 0 && seen.insert(likeness(puzzle.start)))
            {
                wanted[puzzle.moves - 2] -= 1;
                found.push((difficulty(puzzle), puzzle));
            }
        }
        found
    });
    found.sort_by(|one, other| one.0.total_cmp(&other.0));
    let count = found.len();
    found
        .into_iter()
        .enumerate()
        .map(|(rank, (_, puzzle))| (rank * Opponent::TEN.len() / count, puzzle))
        .collect()
}

fn play(game: Variant, engines: &mut Engines, dice: &mut Dice) -> Round<Variant> {
    let (mut round, level) =
        (Round::of(game, Mark::X), *Opponent::TEN[3..7].choose(dice).expect("there are levels"));
    while round.outcome().is_none() && round.len() < LATEST {
        round =
            round.play(choose(engines, round.position(), level, dice).0).expect("the engine's move is legal");
    }
    round
}

/// The quickest win from `start`, if the solver is free to choose, at most two moves begin it, and some other threat doesn't.
fn pose(start: Round<Variant>) -> Option<Puzzle> {
    let position = Some(start.position()).filter(|position| position.outcome().is_none())?;
    let moves =
        Threats::new(position.big_board()?).quickest_win(Puzzle::longest(position), MOST_POSITIONS)?;
    let right = winning_moves(position, moves).take(3).count();
    (moves >= 2 && right <= 2 && tries(position).len() > right).then_some(Puzzle { start, moves })
}

/// How unlikely it is to be solved by making threats at random, in bits. So it grows with the length, and with the wrong turns on the way.
fn difficulty(puzzle: Puzzle) -> f32 {
    let (mut round, mut bits) = (puzzle.start, 0.0);
    for spent in 0..puzzle.moves {
        let position = round.position();
        let right = winning_moves(position, puzzle.moves - spent).count();
        bits += (tries(position).len() as f32 / right as f32).log2();
        let solved = puzzle.right_move(position, spent).and_then(|place| round.play(place).ok());
        round = solved.expect("the search has found a win");
        let Some(answer) = puzzle.answer(round, spent + 1) else { break };
        round = round.play(answer).expect("the defence is legal");
    }
    bits
}
