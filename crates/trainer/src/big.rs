//! The weights of the big boards and of Gomoku in floating point, and their self-play.
//!
//! Most classes of crossing are rare. So a class's weight is learned as the sum of one of its own and of one for each of
//! its six pairs of patterns, which it shares with others.

use engine::{
    Dice, Opponent, Think,
    big::{
        Lesson, SCALE, Searcher,
        weights::{
            APPEAL_PER_NAT, ATTACK, CLASSES, KINDS, NEARNESS, PER_POINT, STANDING, WEIGHTS, class_of_kinds,
        },
    },
    fixed_work,
};
use rand::RngExt;
use rules::{Big, Rules};

use crate::{
    adam::{Adam, value_error},
    course::{Model, Plan, targets},
    openings,
};

const RATE: f32 = 0.02;
/// It draws the weight of a rare class towards that of its pairs.
const DECAY: f32 = 0.02;
/// In readings of the clock for each move, at the start of the course and at its end.
const WORK: [f32; 2] = [2.0, 14.0];
const HINDSIGHT: f32 = 0.75;
/// A board has hundreds of cells, so a weight of worth moves in finer steps than one of appeal.
const STEP_OF_WORTH: f32 = 0.03;
/// After which a game is as good as drawn.
const MOST_MOVES: usize = 90;

/// With `EXACT`, Gomoku's, where only exactly five win.
pub struct BigModel<const EXACT: bool> {
    own: Adam,
    shared: Adam,
    /// For each weight of a class, its six among the shared.
    pairs: Vec<[usize; 6]>,
}

impl<const EXACT: bool> BigModel<EXACT> {
    /// In the units of the value's sum, and in nats.
    fn table(&self) -> Vec<f32> {
        let weight = |index: usize| {
            let of_pairs: f32 =
                self.pairs.get(index).into_iter().flatten().map(|&pair| self.shared.weights[pair]).sum();
            (self.own.weights[index] + of_pairs / 3.0) * if index < ATTACK { STEP_OF_WORTH } else { 1.0 }
        };
        (0..WEIGHTS).map(weight).collect()
    }
}

impl<const EXACT: bool> Model for BigModel<EXACT> {
    type Game = Big;
    type Searcher = Searcher;
    type Sample = (Lesson, f32);

    const PLAN: Plan = Plan { generations: 30, games: 460, window: 14, batches: 500, batch: 256 };

    fn new(_: &mut Dice) -> Self {
        let mut pairs = vec![[0; 6]; NEARNESS];
        let lists =
            (0..KINDS.pow(4)).map(|number| [3, 2, 1, 0].map(|digit| number / KINDS.pow(digit) % KINDS));
        for kinds in lists.filter(|kinds| kinds.is_sorted_by(|high, low| high >= low)) {
            for table in 0..NEARNESS / CLASSES {
                let pair = |(high, low): (usize, usize)| (table * KINDS + kinds[high]) * KINDS + kinds[low];
                pairs[table * CLASSES + class_of_kinds(kinds)] =
                    [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].map(pair);
            }
        }
        Self { own: Adam::new(vec![0.0; WEIGHTS]), shared: Adam::new(vec![0.0; 4 * KINDS * KINDS]), pairs }
    }

    fn searcher(weights: &[u8]) -> Searcher {
        Searcher::new(weights)
    }

    fn opening(searcher: &mut Searcher, dice: &mut Dice) -> Big {
        let board =
            if EXACT { Big::exact() } else { openings::board(if dice.random_ratio(1, 6) { 10 } else { 15 }) };
        openings::nearly_level(board, searcher, dice).position()
    }

    fn play(searcher: &mut Searcher, progress: f32, dice: &mut Dice) -> Vec<Self::Sample> {
        let work = (WORK[0] + progress * (WORK[1] - WORK[0])) as u32;
        let (mut game, mut recent, mut lessons, mut searches) =
            (Self::opening(searcher, dice), [None; 2], Vec::new(), Vec::new());
        while let Some(best) =
            searcher.choose(game, Opponent::Master, &fixed_work(work), dice).candidates.pop()
        {
            // A side that has lost plays anything.
            let lesson = searcher.lesson(game, recent, best.place).map(|lesson| {
                if best.worth.value() == -1.0 { Lesson { moves: Vec::new(), ..lesson } } else { lesson }
            });
            lessons.push(lesson);
            searches.push((best.worth.value(), best.worth.verdict().is_none()));
            (game, recent) = (game.after(best.place), [Some(best.place), recent[0]]);
            if searches.len() == MOST_MOVES {
                break;
            }
        }
        lessons
            .into_iter()
            .zip(targets(&searches, 0.0, HINDSIGHT))
            .filter_map(|(lesson, target)| Some((lesson?, target)))
            .collect()
    }

    fn fit(&mut self, batch: &[&Self::Sample], pace: f32) -> f32 {
        let (table, gradient, mut loss) = (self.table(), &mut self.own.gradient, 0.0);
        for (Lesson { worth, moves }, target) in batch {
            let sum = worth.iter().map(|&(index, count)| table[usize::from(index)] * f32::from(count)).sum();
            let (error, slope) = value_error(sum, *target);
            worth.iter().for_each(|&(index, count)| gradient[usize::from(index)] += slope * f32::from(count));
            let odds: Vec<_> = moves
                .iter()
                .map(|weights| weights.iter().map(|&index| table[usize::from(index)]).sum::<f32>().exp())
                .collect();
            let all: f32 = odds.iter().sum();
            for (rank, (weights, odds)) in moves.iter().zip(&odds).enumerate() {
                weights
                    .iter()
                    .for_each(|&index| gradient[usize::from(index)] += odds / all - f32::from(rank == 0));
            }
            loss += error + odds.first().map_or(0.0, |best| (all / best).ln());
        }
        for (pairs, slope) in self.pairs.iter().zip(&*gradient) {
            pairs.iter().for_each(|&pair| self.shared.gradient[pair] += slope);
        }
        self.own.step(RATE * pace / 3.0, DECAY * 3.0);
        self.shared.step(RATE * pace, 0.0);
        loss / batch.len() as f32
    }

    fn weights(&self) -> Vec<i16> {
        let unit = |index| {
            if (ATTACK..STANDING).contains(&index) { APPEAL_PER_NAT as f32 } else { SCALE * PER_POINT as f32 }
        };
        let whole = |(index, weight): (usize, f32)| {
            if index < ATTACK && index % CLASSES == 0 { 0 } else { (weight * unit(index)).round() as i16 }
        };
        self.table().into_iter().enumerate().map(whole).collect()
    }
}
