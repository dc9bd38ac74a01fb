//! The learned weights, which `crates/trainer` makes: lists of 16-bit numbers, the low byte first.

/// For tests and tools. The worker fetches only its game's, so these never enter a wasm.
pub const ULTIMATE: &[u8] = include_bytes!("../weights/ultimate.weights");
pub const BIG: &[u8] = include_bytes!("../weights/big.weights");
pub const GOMOKU: &[u8] = include_bytes!("../weights/gomoku.weights");

/// By their game's id.
pub(crate) fn shipped(game: &str) -> &'static [u8] {
    let all = [("ultimate", ULTIMATE), ("big", BIG), ("gomoku", GOMOKU)];
    all.into_iter().find(|&(id, _)| id == game).map_or(&[], |(_, weights)| weights)
}

/// Any that `bytes` lacks are 0.
pub fn read(bytes: &[u8], count: usize) -> Vec<i16> {
    let mut weights: Vec<_> = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
    weights.resize(count, 0);
    weights
}

/// Turns any sum into a value between -1 and 1. Unlike `tanh`, it gives the same on every device.
pub fn squash(sum: f32) -> f32 {
    sum / (1.0 + sum * sum).sqrt()
}
