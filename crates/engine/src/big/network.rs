//! Master's network for five in a row. It corrects a board's estimate, and the appeal of its moves.
//!
//! Each cell near the action adds a learned vector to each of its four lines, for the part that it plays there. So a line's sum
//! shows threats that could work together, which no single cell does. A hidden layer judges all the lines at once.

use std::array::from_fn;

use rules::Mark;

use super::{
    board::Board,
    cells::{Cell, SPAN},
    crossing::{CROSSINGS, Threat},
    score::{LARGEST_ESTIMATE, SCALE, Score},
    weights::{APPEAL_PER_NAT, KINDS},
};

pub const CHANNELS: usize = 16;
pub const HIDDEN: usize = 32;
pub const LINES: usize = 4 * SPAN as usize;
/// The ways in which two patterns can go together, in any order.
pub const PAIRS: usize = KINDS * (KINDS + 1) / 2;
/// A cell's part in a line: its pattern along it, and its two best across it. The side to move's come first.
pub const PARTS: usize = 2 * KINDS * PAIRS;
/// The hidden layer is given each channel's total, the board's own estimate, and 1.
pub const INPUTS: usize = CHANNELS + 2;

/// The weights begin with a vector for each part, to add to its line. Then come one for each part of a move, to multiply by its line,
pub const OF_MOVES: usize = PARTS * CHANNELS;
/// the vector that each line starts from,
pub const OF_BARE_LINES: usize = 2 * OF_MOVES;
/// a row of the hidden layer for each input, and one for the output.
pub const OF_HIDDEN: usize = OF_BARE_LINES + CHANNELS;
pub const WEIGHTS: usize = OF_HIDDEN + (INPUTS + 1) * HIDDEN;

/// What stands for 1 in a vector, and in the hidden layer.
pub const ONE: f32 = 256.0;
pub const HIDDEN_ONE: f32 = 4096.0;
/// A channel's total is scaled by this, so that it is about as large as the other inputs.
pub const SHARE_OF_A_LINE: f32 = 0.25;

/// A power of two spares the search its bounds checks.
const SLOTS: usize = PARTS.next_power_of_two();

type Vector = [i16; CHANNELS];

pub struct Network {
    parts: Box<[[u16; 4]; CROSSINGS]>,
    of_cells: Box<[Vector; SLOTS]>,
    of_moves: Box<[Vector; SLOTS]>,
    bare_line: Vector,
    hidden: [[f32; HIDDEN]; INPUTS + 1],
}

/// What the network makes of each line of a board. No channel is below 0.
pub struct Lines([Vector; LINES]);

pub fn pair(high: usize, low: usize) -> usize {
    high * (high + 1) / 2 + low
}

/// Those of a cell with that `crossing` in each direction, for the side to move.
pub fn parts(crossing: u16) -> [u16; 4] {
    let kinds: [usize; 4] = from_fn(|direction| usize::from(crossing >> (4 * direction) & 15).min(KINDS - 1));
    from_fn(|direction| {
        let [one, two, three] = [1, 2, 3].map(|turn| kinds[(direction + turn) % 4]);
        let (high, middle) = (one.max(two).max(three), one.min(two).max(one.max(two).min(three)));
        (kinds[direction] * PAIRS + pair(high, middle)) as u16
    })
}

#[inline(always)]
pub(super) fn lines_of(cell: Cell) -> [usize; 4] {
    from_fn(|direction| direction * usize::from(SPAN) + cell.on_line(direction).0)
}

fn table<T: Copy + Default, const LENGTH: usize>(entries: impl Iterator<Item = T>) -> Box<[T; LENGTH]> {
    let entries: Vec<_> = entries.chain(std::iter::repeat(T::default())).take(LENGTH).collect();
    entries.try_into().ok().expect("it was given that length")
}

impl Network {
    pub fn new(bytes: &[u8]) -> Self {
        let weights = crate::weights::read(bytes, WEIGHTS);
        let vectors = |start: usize| weights[start..].as_chunks().0.iter().copied().take(PARTS);
        Self {
            parts: table((0..=u16::MAX).map(parts)),
            of_cells: table(vectors(0)),
            of_moves: table(vectors(OF_MOVES)),
            bare_line: from_fn(|channel| weights[OF_BARE_LINES + channel]),
            hidden: from_fn(|row| {
                from_fn(|unit| f32::from(weights[OF_HIDDEN + row * HIDDEN + unit]) / HIDDEN_ONE)
            }),
        }
    }

    #[inline(always)]
    fn parts_of(&self, board: &Board, cell: Cell, mark: Mark) -> [usize; 4] {
        let first = if mark == board.turn { 0 } else { PARTS / 2 };
        self.parts[usize::from(board.crossing(cell, mark))].map(|part| (first + usize::from(part)) % SLOTS)
    }

    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub(super) fn lines(&self, board: &Board) -> Lines {
        let mut lines = Lines([self.bare_line; LINES]);
        for mark in Mark::BOTH {
            board.cells(mark, Threat::Near).for_each(
                #[inline(always)]
                |cell| {
                    for (line, part) in lines_of(cell).into_iter().zip(self.parts_of(board, cell, mark)) {
                        let (sum, added) = (lines.0[line], self.of_cells[part]);
                        lines.0[line] = from_fn(|channel| sum[channel].wrapping_add(added[channel]));
                    }
                },
            );
        }
        lines.0.as_flattened_mut().iter_mut().for_each(|channel| *channel = (*channel).max(0));
        lines
    }

    /// For the side to move.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub(super) fn estimate(&self, board: &Board, lines: &Lines) -> Score {
        let (plain, totals) = (board.estimate(), totals(lines));
        let mut units = self.hidden[INPUTS - 1];
        let channels = totals.map(|total| f32::from(total) * (SHARE_OF_A_LINE / ONE));
        for (input, row) in channels.into_iter().chain([plain as f32 / SCALE]).zip(&self.hidden) {
            units = from_fn(|unit| units[unit] + input * row[unit]);
        }
        let shares: [Score; HIDDEN] = from_fn(|unit| {
            let unit_value = if units[unit] > 0.0 { units[unit] } else { 0.0 };
            (unit_value * self.hidden[INPUTS][unit] * SCALE * 16.0) as Score
        });
        let correction = shares.into_iter().fold(0, Score::wrapping_add) / 16;
        (plain + correction).clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
    }

    /// What to add to the board's own appeal of a move on `cell`.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    pub(super) fn appeal(&self, board: &Board, lines: &Lines, cell: Cell) -> i32 {
        let ([own, other], crossed) =
            ([board.turn, !board.turn].map(|mark| self.parts_of(board, cell, mark)), lines_of(cell));
        let mut total = 0_i32;
        for direction in 0..4 {
            let (own, other) = (self.of_moves[own[direction]], self.of_moves[other[direction]]);
            let line = lines.0[crossed[direction]];
            for channel in 0..CHANNELS {
                let weight = own[channel].wrapping_add(other[channel]);
                total = total.wrapping_add(i32::from(weight) * i32::from(line[channel]));
            }
        }
        total / ((ONE * ONE) as i32 / APPEAL_PER_NAT)
    }
}

#[inline(always)]
fn totals(lines: &Lines) -> Vector {
    lines
        .0
        .iter()
        .fold([0; CHANNELS], |totals, line| from_fn(|channel| totals[channel].saturating_add(line[channel])))
}
