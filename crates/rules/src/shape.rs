//! The size of a big board, and how many in a row win on it.

use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    size: u8,
    line: u8,
}

impl Shape {
    pub const LARGEST: usize = 15;
    pub const SIZES: RangeInclusive<usize> = 4..=Self::LARGEST;
    /// Those that the page offers. A link may ask for any other.
    pub const OFFERED: [Self; 5] =
        [Self::usual(4), Self::usual(5), Self::usual(6), Self::usual(10), Self::usual(15)];

    /// Without a `line`, it is four up to 6×6, and then five.
    pub fn new(size: usize, line: Option<usize>) -> Option<Self> {
        let usual = Self::SIZES.contains(&size).then(|| Self::usual(size as u8))?;
        let line = line.unwrap_or(usual.line());
        Self::lines(size).contains(&line).then_some(Self { line: line as u8, ..usual })
    }

    /// The lengths that a winning line may have on a board of `size`.
    pub fn lines(size: usize) -> RangeInclusive<usize> {
        4..=size.min(5)
    }

    pub(crate) const fn usual(size: u8) -> Self {
        Self { size, line: if size <= 6 { 4 } else { 5 } }
    }

    pub fn size(self) -> usize {
        self.size.into()
    }

    pub fn line(self) -> usize {
        self.line.into()
    }
}

impl Default for Shape {
    fn default() -> Self {
        Self::usual(10)
    }
}
