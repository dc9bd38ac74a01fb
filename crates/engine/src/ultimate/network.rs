//! Values a position with one hidden layer of squared, clipped units, in whole numbers.
//!
//! Each filter is applied to all eight turns and mirrors of the board. So they have one value, and few weights to learn.

use rules::symmetry::SYMMETRIES;

use super::{
    features::{self, BIAS, FEATURES},
    position::Position,
};
use crate::weights::{self, squash};

pub const FILTERS: usize = 24;
/// A row of filters for each feature, a row for the output, and the output's bias.
pub const WEIGHTS: usize = (FEATURES + 1) * FILTERS + 1;
/// What stands for 1 in a weight, and where a unit is clipped.
pub const ONE: i16 = 128;
/// So that a unit times its weight fits 16 bits.
pub const LARGEST_WEIGHT: i16 = i16::MAX / ONE;

const UNITS: usize = FILTERS * SYMMETRIES;
/// As many units as the processor's registers hold at once.
const BATCH: usize = 64;

type Batch = [i16; BATCH];
pub type Sums = [Batch; UNITS / BATCH];

pub struct Network {
    rows: Vec<Sums>,
    output: Sums,
    bias: f32,
}

/// A few features, without the heap.
struct List<const MOST: usize>([u16; MOST], usize);

impl<const MOST: usize> List<MOST> {
    #[inline(always)]
    fn new() -> Self {
        Self([0; MOST], 0)
    }

    #[inline(always)]
    fn extend(&mut self, features: impl Iterator<Item = usize>) {
        for feature in features {
            self.0[self.1] = feature as u16;
            self.1 += 1;
        }
    }
}

/// Out of line, it becomes vector instructions. Inlined, it was left as 64 branches, and half of the search's time.
#[inline(never)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn weighed(sums: &Batch, output: &Batch) -> i32 {
    sums.iter().zip(output).fold(0, |total, (&sum, &weight)| {
        let unit = sum.clamp(0, ONE);
        total.wrapping_add(i32::from(unit.wrapping_mul(weight)) * i32::from(unit))
    })
}

impl Network {
    pub fn new(bytes: &[u8]) -> Self {
        let weights = weights::read(bytes, WEIGHTS);
        let spread = |row_for: &dyn Fn(usize) -> usize| -> Sums {
            let weight = |unit: usize| weights[row_for(unit / FILTERS) * FILTERS + unit % FILTERS];
            std::array::from_fn(|batch| std::array::from_fn(|unit| weight(batch * BATCH + unit)))
        };
        Self {
            rows: (0..FEATURES)
                .map(|feature| spread(&|symmetry| features::turned(feature, symmetry)))
                .collect(),
            output: spread(&|_| FEATURES),
            bias: f32::from(weights[WEIGHTS - 1]) / f32::from(ONE),
        }
    }

    /// What all the positions after a move from `parent` have in common.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn sums_below(&self, parent: &Position) -> Sums {
        let mut held = List::<192>::new();
        for board in 0..9 {
            held.extend(features::listed(
                board,
                features::of_board(parent, [parent.waiter, parent.mover], board),
            ));
        }
        let mut sums = self.rows[BIAS];
        for (batch, sums) in sums.iter_mut().enumerate() {
            *sums = self.applied(*sums, batch, &held, i16::wrapping_add);
        }
        sums
    }

    /// From -1 to 1, for the side to move in `child`. It follows from `parent` by a move in `board`.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn value(&self, sums: &Sums, parent: &Position, child: &Position, board: u8) -> f32 {
        let before = features::of_board(parent, [parent.waiter, parent.mover], board);
        let after = features::of_board(child, [child.mover, child.waiter], board);
        let (mut come, mut gone) = (List::<24>::new(), List::<24>::new());
        come.extend(features::listed(board, after & !before));
        come.extend(features::of_turn(child));
        gone.extend(features::listed(board, before & !after));
        let mut total = 0_i32;
        for (batch, (&sums, output)) in sums.iter().zip(&self.output).enumerate() {
            let sums = self.applied(
                self.applied(sums, batch, &come, i16::wrapping_add),
                batch,
                &gone,
                i16::wrapping_sub,
            );
            total = total.wrapping_add(weighed(&sums, output));
        }
        squash(total as f32 / f32::from(ONE).powi(3) + self.bias)
    }

    #[inline(always)]
    fn applied<const MOST: usize>(
        &self,
        mut sums: Batch,
        batch: usize,
        features: &List<MOST>,
        apply: impl Fn(i16, i16) -> i16,
    ) -> Batch {
        for &feature in &features.0[..features.1] {
            let row = &self.rows[usize::from(feature)][batch];
            for unit in 0..BATCH {
                sums[unit] = apply(sums[unit], row[unit]);
            }
        }
        sums
    }
}
