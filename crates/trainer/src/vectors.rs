//! Sums of short lists, written so that they become vector instructions.

use std::array::from_fn;

#[inline(always)]
pub fn add<const LENGTH: usize>(sums: &mut [f32; LENGTH], added: &[f32; LENGTH], times: f32) {
    *sums = from_fn(|index| sums[index] + times * added[index]);
}

/// In four sums side by side.
#[inline(always)]
pub fn dot<const LENGTH: usize>(one: &[f32; LENGTH], other: &[f32; LENGTH]) -> f32 {
    let mut sums = [0.0; 4];
    for (one, other) in one.as_chunks::<4>().0.iter().zip(other.as_chunks::<4>().0) {
        sums = from_fn(|lane| sums[lane] + one[lane] * other[lane]);
    }
    sums.iter().sum()
}
