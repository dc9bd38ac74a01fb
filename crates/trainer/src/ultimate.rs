//! Ultimate's network in floating point, and its self-play.

use engine::{
    Dice,
    ultimate::{
        Position, Searcher,
        features::{self, FEATURES},
        network::{FILTERS, LARGEST_WEIGHT, ONE, WEIGHTS},
    },
};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use rules::{Outcome, Rules, Ultimate, symmetry::SYMMETRIES};

use crate::{
    adam::{Adam, value_error},
    course::{Model, Plan, targets},
};

const RATE: f32 = 0.004;
/// For each move, at the start of the course and at its end.
const EXPANSIONS: [f32; 2] = [40.0, 320.0];
const HINDSIGHT: f32 = 0.6;
/// The most that chance adds to a move's value, and the share of moves that are wholly random.
const WHIM: f32 = 0.12;
const RANDOM_MOVES: f64 = 0.025;
const OUTPUT: usize = FEATURES * FILTERS;

type Row = [f32; FILTERS];

pub struct UltimateModel {
    adam: Adam,
    turned: Vec<[u16; SYMMETRIES]>,
}

fn sample(game: Ultimate, target: f32) -> (Box<[u16]>, f32) {
    (features::of(&Position::from(game)).map(|feature| feature as u16).collect(), target)
}

impl Model for UltimateModel {
    type Game = Ultimate;
    type Searcher = Searcher;
    type Sample = (Box<[u16]>, f32);

    const PLAN: Plan = Plan { generations: 110, games: 1000, window: 25, batches: 800, batch: 512 };

    fn new(dice: &mut Dice) -> Self {
        let mut weights: Vec<f32> = (0..WEIGHTS).map(|_| dice.random_range(-0.06..0.06)).collect();
        // Each unit starts where it has a slope.
        weights[features::BIAS * FILTERS..][..FILTERS].fill(0.3);
        let turned = |feature| std::array::from_fn(|symmetry| features::turned(feature, symmetry) as u16);
        Self { adam: Adam::new(weights), turned: (0..FEATURES).map(turned).collect() }
    }

    fn searcher(weights: &[u8]) -> Searcher {
        Searcher::new(weights)
    }

    fn opening(_: &mut Searcher, dice: &mut Dice) -> Ultimate {
        (0..dice.random_range(0..5)).fold(Ultimate::default(), |game, _| {
            game.legal_moves().choose(dice).map_or(game, |spot| game.after(spot))
        })
    }

    fn play(searcher: &mut Searcher, progress: f32, dice: &mut Dice) -> Vec<Self::Sample> {
        let expansions = (EXPANSIONS[0] + progress * (EXPANSIONS[1] - EXPANSIONS[0])) as u32;
        let (mut game, mut games, mut searches, mut samples) =
            (Self::opening(searcher, dice), Vec::new(), Vec::new(), Vec::new());
        while game.outcome().is_none() {
            let moves = searcher.survey(game, expansions, dice);
            // The search also values moves that nobody would play, so it learns one of those too.
            if let Some(&(spot, value, true)) = moves[1..].choose(dice) {
                samples.push(sample(game.after(spot), -value));
            }
            let whim = if dice.random_bool(RANDOM_MOVES) { 10.0 } else { WHIM };
            let noisy =
                moves.iter().map(|&(spot, value, _)| (value + whim * dice.random::<f32>(), spot, value));
            let Some((_, spot, value)) = noisy.max_by(|one, other| one.0.total_cmp(&other.0)) else { break };
            searches.push((moves[0].1, moves[0].1 - value < WHIM / 3.0));
            games.push(game);
            game = game.after(spot);
        }
        let last = if game.outcome() == Some(Outcome::Draw) { 0.0 } else { -1.0 };
        samples.extend(
            games
                .into_iter()
                .zip(targets(&searches, last, HINDSIGHT))
                .map(|(game, target)| sample(game, target)),
        );
        samples
    }

    fn fit(&mut self, batch: &[&Self::Sample], pace: f32) -> f32 {
        let Adam { weights, gradient, .. } = &mut self.adam;
        let (rows, output): (&[Row], &[f32]) = (weights.as_chunks().0, &weights[OUTPUT..]);
        let mut loss = 0.0;
        for (features, target) in batch {
            let mut units = [[0.0; FILTERS]; SYMMETRIES];
            for (symmetry, sums) in units.iter_mut().enumerate() {
                for &feature in features {
                    add(sums, &rows[usize::from(self.turned[usize::from(feature)][symmetry])]);
                }
            }
            let mut squares = [0.0; FILTERS];
            units.iter().for_each(|sums| add(&mut squares, &sums.map(|sum| sum.clamp(0.0, 1.0).powi(2))));
            let sum = output[FILTERS]
                + squares.iter().zip(output).map(|(square, weight)| square * weight).sum::<f32>();
            let (error, slope) = value_error(sum, *target);
            loss += error;

            gradient[WEIGHTS - 1] += slope;
            let slopes: &mut [Row] = gradient.as_chunks_mut().0;
            add(&mut slopes[FEATURES], &squares.map(|square| square * slope));
            for (symmetry, sums) in units.iter().enumerate() {
                let of_unit = |filter: usize| {
                    if sums[filter] < 1.0 {
                        2.0 * sums[filter].max(0.0) * output[filter] * slope
                    } else {
                        0.0
                    }
                };
                let of_units = std::array::from_fn(of_unit);
                for &feature in features {
                    add(&mut slopes[usize::from(self.turned[usize::from(feature)][symmetry])], &of_units);
                }
            }
        }
        self.adam.step(RATE * pace, 0.0);
        let largest = f32::from(LARGEST_WEIGHT) / f32::from(ONE);
        self.adam.weights.iter_mut().for_each(|weight| *weight = weight.clamp(-largest, largest));
        loss / batch.len() as f32
    }

    fn weights(&self) -> Vec<i16> {
        self.adam.weights.iter().map(|weight| (weight * f32::from(ONE)).round() as i16).collect()
    }
}

#[inline(always)]
fn add(sums: &mut Row, row: &Row) {
    *sums = std::array::from_fn(|filter| sums[filter] + row[filter]);
}
