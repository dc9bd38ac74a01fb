//! The puzzles that are served one after another. `scripts/train puzzles` made their files.
//!
//! A puzzle's number is in links and in storage, so a later release may add to a stock, but never reorder it.

use rules::{Rules, Variant};

use crate::{forced::Puzzle, ladder::Ladder};

/// The puzzles in one file.
pub const PACK: usize = 50;

/// A line for each game: its board, and a digit for each puzzle, the index of the weakest level that solves it.
const INDEX: &str = include_str!("../puzzles/index.txt");

/// One game's puzzles, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stock {
    /// Its start, on the puzzles' board.
    pub game: Variant,
    levels: &'static str,
}

impl Stock {
    pub fn all() -> impl Iterator<Item = Self> {
        INDEX.lines().filter_map(|line| {
            let (setup, levels) = line.split_once(' ')?;
            Some(Self { game: Variant::from_setup(setup)?, levels })
        })
    }

    pub fn of(game: Variant) -> Option<Self> {
        Self::all().find(|stock| stock.game.id() == game.id())
    }

    pub fn count(self) -> u16 {
        self.levels.len() as u16
    }

    /// That of the weakest level that solves it.
    pub fn rating(self, number: u16) -> u16 {
        let ladder = Ladder::of(self.game);
        let digit = self.levels.as_bytes().get(index(number)).map_or(0, |digit| digit - b'0');
        ladder.rating(ladder.levels[usize::from(digit)])
    }

    /// The name of the file that has puzzle `number`.
    pub fn pack(self, number: u16) -> String {
        [self.game.id(), "-", &(index(number) / PACK).to_string(), ".puzzles"].concat()
    }

    /// From the text of its pack.
    pub fn puzzle(number: u16, pack: &str) -> Option<Puzzle> {
        Puzzle::read(pack.lines().nth(index(number) % PACK)?)
    }
}

fn index(number: u16) -> usize {
    number.saturating_sub(1).into()
}
