//! How compiled code names a message: `@~`, and its place in the list as two digits of base 64 from `0`.
//!
//! As that is a string, the server can find in each wasm just the messages that it uses.

pub fn index(key: &[u8]) -> usize {
    key[2..4].iter().fold(0, |index, digit| index * 64 + usize::from(digit.wrapping_sub(b'0')))
}

#[cfg(not(target_arch = "wasm32"))]
pub fn indexes_in(wasm: &[u8]) -> impl Iterator<Item = usize> {
    wasm.windows(4).filter(|bytes| bytes[0] == b'@' && bytes[1] == b'~').map(index)
}
