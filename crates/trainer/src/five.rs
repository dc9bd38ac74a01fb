//! Master's network for five in a row in floating point, and its self-play under both rules.
//!
//! Most parts are rare. So a part's vector is learned as the sum of one of its own and of two that it shares: for its pattern
//! with the best across it, and with the second best.

use std::array::from_fn;

use engine::{
    Dice, Opponent, Think, Thought,
    big::{
        Searcher, SeenCell, Sight,
        network::{
            CHANNELS, HIDDEN, HIDDEN_ONE, INPUTS, LINES, ONE, PAIRS, PARTS, SHARE_OF_A_LINE, pair, parts,
        },
        weights::KINDS,
    },
    weights::{BIG, GOMOKU},
};
use rand::RngExt;
use rules::{Big, Point, Rules};

use crate::{
    adam::{Adam, value_error},
    course::{Model, Plan, targets},
    openings,
    vectors::{add, dot},
};

const RATE: f32 = 0.004;
/// It draws the vector of a rare part towards those that it shares.
const DECAY: f32 = 0.3;
/// For each move, at the start of the course and at its end.
const NODES: [f32; 2] = [500.0, 1_500.0];
const HINDSIGHT: f32 = 0.75;
/// How much the choice of a move counts, beside the value.
const WEIGHT_OF_MOVES: f32 = 0.04;
/// A move whose odds are this near to right teaches nothing.
const SLIGHTEST_SLOPE: f32 = 0.002;
/// After which a game is as good as drawn.
const MOST_MOVES: usize = 70;
/// For a cell's vectors and a move's, for each side, for each pattern, and with each best and each second best.
const SHARED: usize = 2 * 2 * KINDS * 2 * KINDS;

type Vector = [f32; CHANNELS];
type Units = [f32; HIDDEN];

/// One for each rule, as each has weights of its own for the board.
pub struct Searchers(pub [Searcher; 2]);

impl Searchers {
    pub fn of(&mut self, game: Big) -> &mut Searcher {
        &mut self.0[usize::from(game.is_exact())]
    }
}

impl Think<Big> for Searchers {
    fn choose(
        &mut self,
        game: Big,
        level: Opponent,
        clock: engine::Clock<'_>,
        dice: &mut Dice,
    ) -> Thought<Point> {
        self.of(game).choose(game, level, clock, dice)
    }

    fn weigh(&mut self, game: Big, clock: engine::Clock<'_>, dice: &mut Dice) -> Thought<Point> {
        self.of(game).weigh(game, clock, dice)
    }
}

pub struct FiveModel {
    /// A cell's vector for each part, and then a move's.
    own: Adam,
    shared: Adam,
    bare_line: Adam,
    hidden: Adam,
    /// For each of `own`, its two among the shared.
    shares: Vec<[usize; 2]>,
    /// By a cell's crossing.
    parts: Vec<[u16; 4]>,
}

impl FiveModel {
    fn vectors(&self) -> Vec<Vector> {
        let shared: &[Vector] = self.shared.weights.as_chunks().0;
        let whole = |(own, [one, other]): (&Vector, &[usize; 2])| {
            from_fn(|channel| own[channel] + shared[*one][channel] + shared[*other][channel])
        };
        self.own.weights.as_chunks().0.iter().zip(&self.shares).map(whole).collect()
    }

    /// Adds the gradient of one position, and gives its loss.
    fn learn(&mut self, vectors: &[Vector], sight: &Sight, target: f32) -> f32 {
        let mut lines: [Vector; LINES] = [from_fn(|channel| self.bare_line.weights[channel]); LINES];
        for cell in &sight.cells {
            each_part(&self.parts, cell, cell.is_near, |line, part| {
                add(&mut lines[line], &vectors[part], 1.0)
            });
        }
        lines.as_flattened_mut().iter_mut().for_each(|channel| *channel = channel.max(0.0));

        let (error, of_totals) = self.learn_value(&lines, sight.estimate, target);
        let mut slopes = [of_totals; LINES];
        let surprise =
            sight.best.map_or(0.0, |best| self.learn_move(vectors, &lines, &mut slopes, &sight.cells, best));

        for (slope, line) in slopes.iter_mut().zip(&lines) {
            *slope = from_fn(|channel| if line[channel] > 0.0 { slope[channel] } else { 0.0 });
            add(&mut self.bare_line.gradient.as_chunks_mut().0[0], slope, 1.0);
        }
        let gradient: &mut [Vector] = self.own.gradient.as_chunks_mut().0;
        for cell in &sight.cells {
            each_part(&self.parts, cell, cell.is_near, |line, part| {
                add(&mut gradient[part], &slopes[line], 1.0)
            });
        }
        error + WEIGHT_OF_MOVES * surprise
    }

    /// Gives the squared error, and its slope for each channel of any line.
    fn learn_value(&mut self, lines: &[Vector], estimate: f32, target: f32) -> (f32, Vector) {
        let mut totals = [0.0; CHANNELS];
        lines.iter().for_each(|line| add(&mut totals, line, SHARE_OF_A_LINE));
        let inputs: [f32; INPUTS] = from_fn(|input| {
            totals.get(input).copied().unwrap_or(if input == CHANNELS { estimate } else { 1.0 })
        });
        let (rows, gradient): (&[Units], &mut [Units]) =
            (self.hidden.weights.as_chunks().0, self.hidden.gradient.as_chunks_mut().0);
        let mut units = [0.0; HIDDEN];
        inputs.iter().zip(rows).for_each(|(&input, row)| add(&mut units, row, input));
        let units = units.map(|unit| unit.max(0.0));
        let (error, slope) = value_error(estimate + dot(&units, &rows[INPUTS]), target);

        add(&mut gradient[INPUTS], &units, slope);
        let of_units: Units =
            from_fn(|unit| if units[unit] > 0.0 { slope * rows[INPUTS][unit] } else { 0.0 });
        inputs.iter().zip(gradient).for_each(|(&input, row)| add(row, &of_units, input));
        (error, from_fn(|channel| SHARE_OF_A_LINE * dot(&of_units, &rows[channel])))
    }

    /// Adds to the lines' `slopes`, and gives the surprise at the `best` of `cells`, in nats.
    fn learn_move(
        &mut self,
        vectors: &[Vector],
        lines: &[Vector],
        slopes: &mut [Vector],
        cells: &[SeenCell],
        best: usize,
    ) -> f32 {
        let appeal = |cell: &SeenCell| {
            let mut sums = [0.0; CHANNELS];
            each_part(&self.parts, cell, [true; 2], |line, part| {
                sums =
                    from_fn(|channel| sums[channel] + lines[line][channel] * vectors[PARTS + part][channel]);
            });
            cell.appeal() + dot(&sums, &[1.0; CHANNELS])
        };
        let appeals: Vec<_> =
            cells.iter().map(|cell| if cell.is_a_move { appeal(cell) } else { f32::NEG_INFINITY }).collect();
        let most = appeals.iter().copied().fold(f32::MIN, f32::max);
        let odds: Vec<_> = appeals.iter().map(|appeal| (appeal - most).exp()).collect();
        let (all, gradient): (f32, &mut [Vector]) = (odds.iter().sum(), self.own.gradient.as_chunks_mut().0);
        for (index, (cell, odds)) in cells.iter().zip(odds).enumerate() {
            let slope = odds / all - f32::from(index == best);
            each_part(&self.parts, cell, [slope.abs() > SLIGHTEST_SLOPE; 2], |line, part| {
                add(&mut gradient[PARTS + part], &lines[line], WEIGHT_OF_MOVES * slope);
                add(&mut slopes[line], &vectors[PARTS + part], WEIGHT_OF_MOVES * slope);
            });
        }
        all.ln() + most - appeals[best]
    }
}

/// With its line, for each of the two `sides` that is wanted.
#[inline(always)]
fn each_part(parts: &[[u16; 4]], cell: &SeenCell, sides: [bool; 2], mut visit: impl FnMut(usize, usize)) {
    for side in (0..2).filter(|&side| sides[side]) {
        for (line, part) in cell.lines().into_iter().zip(parts[usize::from(cell.crossings[side])]) {
            visit(line, side * PARTS / 2 + usize::from(part));
        }
    }
}

impl Model for FiveModel {
    type Game = Big;
    type Searcher = Searchers;
    type Sample = (Sight, f32);

    const PLAN: Plan = Plan { generations: 24, games: 1_600, window: 16, batches: 500, batch: 1_024 };

    fn new(dice: &mut Dice) -> Self {
        let (shared, mut hidden) =
            (Adam::random(SHARED * CHANNELS, 0.02, dice), Adam::random((INPUTS + 1) * HIDDEN, 0.1, dice));
        // So that the first games are played by the board's own estimate.
        hidden.weights[INPUTS * HIDDEN..].fill(0.0);
        let mut shares = vec![[0; 2]; 2 * PARTS];
        for (group, shares) in shares.chunks_mut(PAIRS).enumerate() {
            for (high, low) in (0..KINDS).flat_map(|high| (0..=high).map(move |low| (high, low))) {
                shares[pair(high, low)] = [2 * group * KINDS + high, (2 * group + 1) * KINDS + low];
            }
        }
        let zeros = |count| Adam::new(vec![0.0; count]);
        Self {
            own: zeros(2 * PARTS * CHANNELS),
            shared,
            bare_line: zeros(CHANNELS),
            hidden,
            shares,
            parts: (0..=u16::MAX).map(parts).collect(),
        }
    }

    fn searcher(weights: &[u8]) -> Searchers {
        Searchers([BIG, GOMOKU].map(|of_the_board| Searcher::new(&[of_the_board, weights].concat())))
    }

    fn opening(searchers: &mut Searchers, dice: &mut Dice) -> Big {
        let board = match dice.random_range(0..10) {
            0 => openings::board(10),
            1..5 => openings::board(15),
            _ => Big::exact(),
        };
        openings::nearly_level(board, searchers.of(board), dice).position()
    }

    fn play(searchers: &mut Searchers, progress: f32, dice: &mut Dice) -> Vec<Self::Sample> {
        let nodes = (NODES[0] + progress * (NODES[1] - NODES[0])) as u32;
        let (mut game, mut recent, mut sights, mut searches) =
            (Self::opening(searchers, dice), [None; 2], Vec::new(), Vec::new());
        let searcher = searchers.of(game);
        while let Some(best) = searcher.study(game, nodes) {
            let (value, is_open) = (best.worth.value(), best.worth.verdict().is_none());
            // A side that has lost plays anything.
            let sight = searcher.sight(game, recent, best.place);
            sights.push(sight.map(|sight| Sight { best: sight.best.filter(|_| value > -1.0), ..sight }));
            searches.push((value, is_open));
            (game, recent) = (game.after(best.place), [Some(best.place), recent[0]]);
            if searches.len() == MOST_MOVES || value == -1.0 {
                break;
            }
        }
        let targets = targets(&searches, 0.0, HINDSIGHT);
        sights.into_iter().zip(targets).filter_map(|(sight, target)| Some((sight?, target))).collect()
    }

    fn fit(&mut self, batch: &[&Self::Sample], pace: f32) -> f32 {
        let vectors = self.vectors();
        let loss: f32 = batch.iter().map(|(sight, target)| self.learn(&vectors, sight, *target)).sum();
        let shared: &mut [Vector] = self.shared.gradient.as_chunks_mut().0;
        for (slope, shares) in self.own.gradient.as_chunks().0.iter().zip(&self.shares) {
            shares.iter().for_each(|&share| add(&mut shared[share], slope, 1.0));
        }
        let rate = RATE * pace;
        self.own.step(rate / 2.0, DECAY);
        self.shared.step(rate, DECAY / 10.0);
        self.hidden.step(rate, DECAY / 10.0);
        // It is in every line, so a full step can silence a channel for good.
        self.bare_line.step(rate / 5.0, 0.0);
        loss / batch.len() as f32
    }

    fn weights(&self) -> Vec<i16> {
        let vectors =
            self.vectors().into_flattened().into_iter().chain(self.bare_line.weights.iter().copied());
        let hidden = self.hidden.weights.iter().map(|weight| weight * HIDDEN_ONE);
        vectors.map(|weight| weight * ONE).chain(hidden).map(|weight| weight.round() as i16).collect()
    }
}
