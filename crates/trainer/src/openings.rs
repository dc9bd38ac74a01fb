//! Openings for five in a row. Most random ones hand one side the game, and would pull any match towards 50%.

use engine::{Dice, Opponent, Think, big::Searcher, fixed_work};
use rand::RngExt;
use rules::{Big, Grid, Mark, Round, Shape};

use crate::course::{OTHER_SEED, on_each_thread};

const LEVEL_OPENINGS: usize = 70;

fn lead(round: Round<Big>, searcher: &mut Searcher, work: u32, dice: &mut Dice) -> f32 {
    searcher
        .choose(round.position(), Opponent::Master, &fixed_work(work), dice)
        .candidates
        .first()
        .map_or(1.0, |best| best.worth.value().abs())
}

pub fn board(size: usize) -> Big {
    Big::new(Shape::new(size, None).expect("the board exists"))
}

/// A few marks in one part of the board, which a glance finds no great lead in.
pub fn nearly_level(board: Big, searcher: &mut Searcher, dice: &mut Dice) -> Round<Big> {
    let (start, size) = (Round::of(board, Mark::X), board.columns());
    loop {
        let side = dice.random_range(4..=8);
        let [top, left] = [(); 2].map(|()| dice.random_range(0..=size - side));
        // Swap2 has a color chosen after only three.
        let marks = dice.random_range(if board.is_exact() { 3..=6 } else { 4..=6 });
        let mut place = || {
            start
                .position()
                .place_at((top + dice.random_range(0..side)) * size + left + dice.random_range(0..side))
        };
        if let Ok(round) = (0..marks).try_fold(start, |round, _| round.play(place()))
            && lead(round, searcher, 1, dice) < 0.35
        {
            return round;
        }
    }
}

/// On 15×15, as the names of their moves. A deep search finds each nearly even.
pub fn level(weights: &[u8]) -> Vec<String> {
    on_each_thread(OTHER_SEED, |dice| {
        let (mut searcher, mut found) = (Searcher::new(weights), Vec::new());
        while found.len() < LEVEL_OPENINGS / 2 {
            let round = nearly_level(board(15), &mut searcher, dice);
            if [30, 600].into_iter().all(|work| lead(round, &mut searcher, work, dice) < 0.12) {
                found.push(round.move_names().join(" "));
            }
        }
        found
    })
}
