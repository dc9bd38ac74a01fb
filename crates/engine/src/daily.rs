//! The daily puzzles. `scripts/dailies` made their file, which must never change: a date keeps its puzzle.

use std::iter::from_fn;

use rules::{Grid, Mark, Round, Rules, Variant};

/// Fifty-three weeks, so that each puzzle keeps its weekday when they repeat.
pub const COUNT: usize = 371;

/// A line each: the game, the moves to a win, and the moves so far, which X opened.
const FILE: &str = include_str!("../dailies.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    /// The solver is to move.
    pub start: Round<Variant>,
    /// The solver's, with the one that wins.
    pub moves: usize,
}

impl Daily {
    /// `day` counts from 0.
    pub fn of(day: usize) -> Self {
        FILE.lines().nth(day % COUNT).and_then(Self::read).expect("the tests read every line")
    }

    pub fn solver(self) -> Mark {
        self.start.position().turn()
    }

    pub fn line(self) -> String {
        format!("{} {} {}", self.start.position().setup(), self.moves, self.start.move_names().concat())
    }

    fn read(line: &str) -> Option<Self> {
        let mut parts = line.split(' ');
        let (game, moves, mut rest) =
            (Variant::from_setup(parts.next()?)?, parts.next()?.parse().ok()?, parts.next()?);
        let names = from_fn(|| {
            let name;
            (name, rest) = rest.split_at_checked(game.name_length(rest))?;
            Some(name)
        });
        Some(Self { start: Round::of(game, Mark::X).replay(names)?, moves })
    }
}
