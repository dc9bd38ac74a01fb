//! The name of a room or a tournament, which is also all that keeps strangers out.

use std::fmt::{self, Write};

/// Without 0, 1, b, i, l, o, s, u and z, each of which looks like another.
const SYMBOLS: &[u8] = b"23456789acdefghjkmnpqrtvwxy";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbols<const LENGTH: usize>([u8; LENGTH]);

/// A room's, of over 61 bits.
pub type Code = Symbols<13>;

/// Short enough to copy from a projector. The server slows down whoever guesses.
pub type TournamentCode = Symbols<6>;

impl<const LENGTH: usize> Symbols<LENGTH> {
    pub fn from_random(mut bits: u128) -> Self {
        Self([(); LENGTH].map(|()| {
            let symbol = SYMBOLS[(bits % SYMBOLS.len() as u128) as usize];
            bits /= SYMBOLS.len() as u128;
            symbol
        }))
    }

    /// In any letter case, with any spaces or punctuation in it, and whatever words follow it.
    pub fn parse(text: &str) -> Option<Self> {
        let mut typed = Vec::new();
        for word in text.as_bytes().split(|symbol| !symbol.is_ascii_alphanumeric()) {
            if typed.len() < LENGTH {
                typed.extend(word.iter().map(u8::to_ascii_lowercase));
            }
        }
        let symbols: [u8; LENGTH] = typed.try_into().ok()?;
        symbols.iter().all(|symbol| SYMBOLS.contains(symbol)).then_some(Self(symbols))
    }
}

impl<const LENGTH: usize> fmt::Display for Symbols<LENGTH> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|symbol| f.write_char(symbol.to_ascii_uppercase().into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_keeps_sixty_bits() {
        let codes = (0..=60).map(|bit| Code::from_random(1 << bit)).chain([Code::from_random(0)]);
        assert_eq!(codes.collect::<std::collections::HashSet<_>>().len(), 62);
        assert!((SYMBOLS.len() as u128).pow(Code::from_random(0).0.len() as u32) > 1 << 60);
    }

    #[test]
    fn a_code_is_the_same_however_it_is_typed() {
        let code = Code::parse("ACDEF23456GHJ").unwrap();
        assert_eq!(code.to_string(), "ACDEF23456GHJ");
        for typed in
            ["acdef23456ghj", " Acde-f234 56ghj.\n", "\u{200b}ACDEF23456GHJ。", "ACDEF23456GHJ your move"]
        {
            assert_eq!(Code::parse(typed), Some(code), "{typed}");
        }
        for wrong in ["", "ACDEF23456GH", "ACDEF23456GHJK", "ACDEF23456GH0"] {
            assert_eq!(Code::parse(wrong), None, "{wrong}");
        }
    }
}
