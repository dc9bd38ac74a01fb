//! Brotli and gzip.

use std::io::{Read, Result, Write};

#[derive(Clone, Copy)]
pub enum Effort {
    Quick,
    Tight,
}

pub fn brotli(mut bytes: &[u8], effort: Effort) -> Result<Vec<u8>> {
    // With a window of 16 bits or fewer, this crate clears a 32 MiB table for each call.
    let (quality, lgwin) = match effort {
        Effort::Quick => (5, 17),
        // Its tables grow with the window, which need be no larger than the input.
        Effort::Tight => (11, (bytes.len().max(1).ilog2() as i32 + 1).clamp(17, 20)),
    };
    let settings = brotli::enc::BrotliEncoderParams { quality, lgwin, ..Default::default() };
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut bytes, &mut packed, &settings)?;
    Ok(packed)
}

pub fn gzip(bytes: &[u8], effort: Effort) -> Result<Vec<u8>> {
    let level = match effort {
        Effort::Quick => 4,
        Effort::Tight => 9,
    };
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::new(level));
    encoder.write_all(bytes)?;
    encoder.finish()
}

pub fn gunzip(packed: &[u8]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    flate2::bufread::GzDecoder::new(packed).read_to_end(&mut bytes).map(|_| bytes)
}
