//! Ultimate's network in floating point, and its self-play.

use std::array::from_fn;

use engine::{
    Dice,
    ultimate::{
        Position, Searcher,
        features::{self, FEATURES},
        network::{FILTERS, HIDDEN, HIDDEN_ONE, HIDDEN_ROWS, OF_HIDDEN, ONE},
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
    vectors::{add, dot},
};

const RATE: f32 = 0.003;
const DECAY: f32 = 0.02;
/// For each move, at the start of the course and at its end.
const EXPANSIONS: [f32; 2] = [40.0, 320.0];
const HINDSIGHT: f32 = 0.6;
/// The most that chance adds to a move's value, and the share of moves that are wholly random.
const WHIM: f32 = 0.12;
const RANDOM_MOVES: f64 = 0.025;

type Row = [f32; FILTERS];
type Units = [f32; HIDDEN];

pub struct UltimateModel {
    filters: Adam,
    hidden: Adam,
    turned: Vec<[u16; SYMMETRIES]>,
}

fn sample(game: Ultimate, target: f32) -> (Box<[u16]>, f32) {
    (features::of(&Position::from(game)).map(|feature| feature as u16).collect(), target)
}

fn after_random_moves(fewer_than: i32, dice: &mut Dice) -> Ultimate {
    (0..dice.random_range(0..fewer_than)).fold(Ultimate::default(), |game, _| {
        game.legal_moves().choose(dice).map_or(game, |spot| game.after(spot))
    })
}

impl Model for UltimateModel {
    type Game = Ultimate;
    type Searcher = Searcher;
    type Sample = (Box<[u16]>, f32);

    const PLAN: Plan = Plan { generations: 90, games: 1_500, window: 30, batches: 1_400, batch: 512 };

    fn new(dice: &mut Dice) -> Self {
        let (mut filters, mut hidden) =
            (Adam::random(OF_HIDDEN, 0.05, dice), Adam::random(HIDDEN_ROWS * HIDDEN, 0.15, dice));
        // Each unit starts where it has a slope.
        filters.weights[features::BIAS * FILTERS..].fill(0.3);
        hidden.weights[FILTERS * HIDDEN..][..HIDDEN].fill(0.5);
        hidden.weights[(FILTERS + 1) * HIDDEN] = 0.5;
        let turned = |feature| from_fn(|symmetry| features::turned(feature, symmetry) as u16);
        Self { filters, hidden, turned: (0..FEATURES).map(turned).collect() }
    }

    fn searcher(weights: &[u8]) -> Searcher {
        Searcher::new(weights)
    }

    fn opening(_: &mut Searcher, dice: &mut Dice) -> Ultimate {
        after_random_moves(5, dice)
    }

    fn any_opening(_: &mut Searcher, dice: &mut Dice) -> Ultimate {
        after_random_moves(25, dice)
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
        let loss: f32 = batch.iter().map(|(features, target)| self.learn(features, *target)).sum();
        self.filters.step(RATE * pace, DECAY);
        self.hidden.step(RATE * pace, DECAY);
        loss / batch.len() as f32
    }

    fn weights(&self) -> Vec<i16> {
        let filters = self.filters.weights.iter().map(|weight| weight * f32::from(ONE));
        let hidden = self.hidden.weights.iter().map(|weight| weight * HIDDEN_ONE);
        filters.chain(hidden).map(|weight| weight.round() as i16).collect()
    }
}

impl UltimateModel {
    /// Adds the gradient of one position, and gives its loss.
    fn learn(&mut self, features: &[u16], target: f32) -> f32 {
        let rows_of = |symmetry: usize| {
            let turned = &self.turned;
            features.iter().map(move |&feature| usize::from(turned[usize::from(feature)][symmetry]))
        };
        let rows: &[Row] = self.filters.weights.as_chunks().0;
        let units: [Row; SYMMETRIES] = from_fn(|symmetry| {
            let mut sums = [0.0; FILTERS];
            rows_of(symmetry).for_each(|row| add(&mut sums, &rows[row], 1.0));
            sums.map(|sum| sum.clamp(0.0, 1.0))
        });
        let mut squares = [0.0; FILTERS];
        units.iter().for_each(|units| add(&mut squares, &units.map(|unit| unit * unit), 1.0));

        let (rows, gradient): (&[Units], &mut [Units]) =
            (self.hidden.weights.as_chunks().0, self.hidden.gradient.as_chunks_mut().0);
        let (mut sums, output) = (rows[FILTERS], rows[FILTERS + 1]);
        squares.iter().zip(rows).for_each(|(&square, row)| add(&mut sums, row, square));
        let passes: Units = from_fn(|unit| f32::from(unit == 0 || sums[unit] > 0.0));
        let passed: Units = from_fn(|unit| sums[unit] * passes[unit]);
        let (error, slope) = value_error(dot(&passed, &output), target);

        let of_sums: Units = from_fn(|unit| slope * output[unit] * passes[unit]);
        add(&mut gradient[FILTERS + 1], &passed, slope);
        squares.iter().chain(&[1.0]).zip(gradient).for_each(|(&input, row)| add(row, &of_sums, input));
        let of_squares: Row = from_fn(|filter| dot(&of_sums, &rows[filter]));
        let gradient: &mut [Row] = self.filters.gradient.as_chunks_mut().0;
        for (symmetry, units) in units.iter().enumerate() {
            let of_units =
                from_fn(
                    |filter| if units[filter] < 1.0 { 2.0 * units[filter] * of_squares[filter] } else { 0.0 },
                );
            rows_of(symmetry).for_each(|row| add(&mut gradient[row], &of_units, 1.0));
        }
        error
    }
}
