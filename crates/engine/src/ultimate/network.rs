//! Values a position with a layer of squared, clipped units in whole numbers, and a small layer on top of that.
//!
//! Each filter is applied to all eight turns and mirrors of the board. So they have one value, and few weights to learn.

use std::array::from_fn;

use rules::symmetry::SYMMETRIES;

use super::{
    bits::ALL,
    features::{self, BIAS, FEATURES},
    position::Position,
};
use crate::weights::{self, squash};

pub const FILTERS: usize = 48;
/// The first of them passes its sum on as it is, and the others only what is above 0.
pub const HIDDEN: usize = 8;
/// The weights are a row of filters for each feature. Then come rows of the hidden layer: for each filter, for its bias, and for the output.
pub const OF_HIDDEN: usize = FEATURES * FILTERS;
pub const HIDDEN_ROWS: usize = FILTERS + 2;
/// What stands for 1 in a filter, and where a unit is clipped.
pub const ONE: i16 = 255;
pub const HIDDEN_ONE: f32 = 4096.0;
/// A square is divided by this, so that the sum of eight fits 16 bits.
const SQUARE_DIVISOR: u16 = SYMMETRIES as u16;

/// As many units as the processor's registers hold at once.
type Batch = [i16; FILTERS];
type Sums = [Batch; SYMMETRIES];

/// The sums for the facts of each small board, as one side sees them.
#[derive(Clone, Copy)]
struct Seen {
    facts: [u64; 9],
    sums: Sums,
}

pub struct Network {
    /// One for each feature, and then one for each set of boards that no move sends to: the sum of its features' rows.
    rows: Vec<Sums>,
    hidden: [[f32; HIDDEN]; HIDDEN_ROWS],
    /// The last for each side. A search's next position is seldom far from it.
    seen: [Seen; 2],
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
        features.for_each(
            #[inline(always)]
            |feature| {
                self.0[self.1] = feature as u16;
                self.1 += 1;
            },
        );
    }
}

impl Network {
    pub fn new(bytes: &[u8]) -> Self {
        let weights = weights::read(bytes, OF_HIDDEN + HIDDEN_ROWS * HIDDEN);
        let row = |feature| -> Sums {
            from_fn(|symmetry| {
                from_fn(|filter| weights[features::turned(feature, symmetry) * FILTERS + filter])
            })
        };
        let hidden = |row: usize| {
            let input = if row < FILTERS { f32::from(SQUARE_DIVISOR) / f32::from(ONE).powi(2) } else { 1.0 };
            from_fn(|unit| input * f32::from(weights[OF_HIDDEN + row * HIDDEN + unit]) / HIDDEN_ONE)
        };
        let mut rows: Vec<_> = (0..FEATURES).map(row).collect();
        for boards in 0..=ALL {
            let mut features = List::<9>::new();
            features.extend(features::of_unreached(boards));
            rows.push(from_fn(|symmetry| changed(&rows, [0; FILTERS], symmetry, &features, &List::new())));
        }
        Self { rows, hidden: from_fn(hidden), seen: [Seen { facts: [0; 9], sums: row(BIAS) }; 2] }
    }

    /// Works out what all the positions after a move from `parent` have in common.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn look_below(&mut self, parent: &Position) {
        let (seen, mut come, mut gone) =
            (&mut self.seen[parent.waiter.row % 2], List::<192>::new(), List::<192>::new());
        for (board, before) in (0..).zip(&mut seen.facts) {
            let after = features::of_board(parent, [parent.waiter, parent.mover], board);
            come.extend(features::listed(board, after & !*before));
            gone.extend(features::listed(board, *before & !after));
            *before = after;
        }
        for (symmetry, sums) in seen.sums.iter_mut().enumerate() {
            *sums = changed(&self.rows, *sums, symmetry, &come, &gone);
        }
    }

    /// From -1 to 1, for the side to move in `child`. It follows by a move in `board` from the position last looked below.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub fn value(&self, child: &Position, board: u8) -> f32 {
        let seen = &self.seen[child.mover.row % 2];
        let (before, after) =
            (seen.facts[usize::from(board)], features::of_board(child, [child.mover, child.waiter], board));
        let (mut come, mut gone) = (List::<48>::new(), List::<48>::new());
        come.extend(features::listed(board, after & !before));
        let (turn, unreached) = features::of_turn(child);
        come.extend(turn.chain([FEATURES + unreached as usize]));
        gone.extend(features::listed(board, before & !after));
        let mut squares = [0; FILTERS];
        for (symmetry, &sums) in seen.sums.iter().enumerate() {
            add_squares(&mut squares, &changed(&self.rows, sums, symmetry, &come, &gone));
        }
        squash(self.judged(&squares))
    }

    #[inline(never)]
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn judged(&self, squares: &[u16; FILTERS]) -> f32 {
        // In four parts, so that no addition waits for the one before.
        let (squares, bare) = (squares.map(f32::from), [0.0; HIDDEN]);
        let parts: [_; 4] = from_fn(|part| {
            weighed(
                if part == 0 { &self.hidden[FILTERS] } else { &bare },
                &squares[part..],
                &self.hidden[part..],
            )
        });
        let units: [f32; HIDDEN] =
            from_fn(|unit| (parts[0][unit] + parts[1][unit]) + (parts[2][unit] + parts[3][unit]));
        let passed = |(unit, sum): (usize, f32)| {
            if unit == 0 || sum > 0.0 { sum * self.hidden[FILTERS + 1][unit] } else { 0.0 }
        };
        units.into_iter().enumerate().map(passed).sum()
    }
}

/// `start` and every fourth of the `rows`, each times its input.
#[inline(always)]
fn weighed(start: &[f32; HIDDEN], inputs: &[f32], rows: &[[f32; HIDDEN]]) -> [f32; HIDDEN] {
    let mut sums = *start;
    for index in (0..FILTERS).step_by(4) {
        sums = from_fn(|unit| sums[unit] + inputs[index] * rows[index][unit]);
    }
    sums
}

/// Out of line, it becomes vector instructions. Inlined, it was left as a branch for each unit.
#[inline(never)]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn add_squares(squares: &mut [u16; FILTERS], sums: &Batch) {
    for (square, sum) in squares.iter_mut().zip(sums) {
        let unit = (*sum).clamp(0, ONE) as u16;
        *square = square.wrapping_add(unit.wrapping_mul(unit) / SQUARE_DIVISOR);
    }
}

#[inline(always)]
fn changed<const MOST: usize>(
    rows: &[Sums],
    mut sums: Batch,
    symmetry: usize,
    come: &List<MOST>,
    gone: &List<MOST>,
) -> Batch {
    for &feature in &come.0[..come.1] {
        let row = &rows[usize::from(feature)][symmetry];
        sums = from_fn(|filter| sums[filter].wrapping_add(row[filter]));
    }
    for &feature in &gone.0[..gone.1] {
        let row = &rows[usize::from(feature)][symmetry];
        sums = from_fn(|filter| sums[filter].wrapping_sub(row[filter]));
    }
    sums
}
