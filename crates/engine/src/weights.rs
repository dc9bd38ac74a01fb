//! The learned weights, which `crates/trainer` makes: lists of 16-bit numbers, the low byte first.

/// For tests and tools. The worker fetches only its game's, so these never enter a wasm.
pub const ULTIMATE: &[u8] = include_bytes!("../weights/ultimate.weights");
pub const BIG: &[u8] = include_bytes!("../weights/big.weights");
pub const GOMOKU: &[u8] = include_bytes!("../weights/gomoku.weights");
/// Master's network, for both of those.
pub const FIVE: &[u8] = include_bytes!("../weights/five.weights");

/// By their game's id. `client/entry/worker.js` puts the same files together.
pub fn shipped(game: &str) -> Vec<u8> {
    match game {
        "ultimate" => ULTIMATE.into(),
        "big" => [BIG, FIVE].concat(),
        "gomoku" => [GOMOKU, FIVE].concat(),
        _ => Vec::new(),
    }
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
