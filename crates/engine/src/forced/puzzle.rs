//! A position with a forced win, as a puzzle.

use std::iter::from_fn;

use rules::{Grid, Mark, Place, Round, Rules, Variant};

use super::{defence, goes_by_threats, is_lost_within, winning_moves};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The solver is to move.
    pub start: Round<Variant>,
    /// The solver's, with the one that wins.
    pub moves: usize,
}

impl Puzzle {
    /// A longer one would take too long to judge.
    pub fn longest(game: Variant) -> usize {
        if goes_by_threats(game) { 8 } else { 4 }
    }

    /// The game, the moves to a win, and the moves so far, which X opened.
    pub fn line(self) -> String {
        [self.start.position().setup(), self.moves.to_string(), self.start.move_names().concat()].join(" ")
    }

    pub fn read(line: &str) -> Option<Self> {
        let mut parts = line.split(' ');
        let (game, moves, mut rest) =
            (Variant::from_setup(parts.next()?)?, parts.next()?.parse().ok()?, parts.next()?);
        let names = from_fn(|| {
            let name;
            (name, rest) = rest.split_at_checked(game.name_length(rest))?;
            Some(name)
        });
        (moves <= Self::longest(game))
            .then_some(Self { start: Round::of(game, Mark::X).replay(names)?, moves })
    }

    /// Whether `place` still wins in time. `spent` counts the solver's moves before it.
    pub fn is_right(self, position: Variant, spent: usize, place: Place) -> bool {
        is_lost_within(position.after(place), self.moves.saturating_sub(spent + 1))
    }

    /// The move that wins soonest, if any wins in time.
    pub fn right_move(self, position: Variant, spent: usize) -> Option<Place> {
        (1..=self.moves.saturating_sub(spent)).find_map(|moves| winning_moves(position, moves).next())
    }

    /// The longest defence against the last move of `round`, or its refutation. `spent` includes that move.
    pub fn answer(self, round: Round<Variant>, spent: usize) -> Option<Place> {
        let (last, left) = (round.last_move()?, self.moves.saturating_sub(spent));
        // A wrong move is answered where the win was, which shows what it has missed.
        let missed = || winning_moves(round.up_to(round.len() - 1).position(), left + 1).next();
        let action = if is_lost_within(round.position(), left) { last } else { missed().unwrap_or(last) };
        defence(round.position(), action, left)
    }
}
