//! How each opponent of the classic game chooses a move.

use rand::RngExt;
use rules::{Classic, Square, SquareKind, Squares};

use super::minimax::best_moves;
use crate::opponent::{Dice, Opponent, pick};

/// How an opponent treats one position: any legal move `slips` times in `OUT_OF`,
/// and otherwise any of `intended`.
pub struct Plan {
    legal: Squares,
    pub intended: Squares,
    pub slips: u32,
}

impl Plan {
    pub const OUT_OF: u32 = 8;

    pub fn of(opponent: Opponent, position: Classic) -> Self {
        let legal = position.open_squares();
        let urgent = position.wins().or(position.blocks()) & legal;
        let intended = urgent.or(match opponent {
            Opponent::Rulebook => SquareKind::STRONGEST_FIRST
                .into_iter()
                .fold(Squares::NONE, |found, kind| found.or(kind.squares() & legal)),
            _ => best_moves(position),
        });
        let slips = match opponent {
            Opponent::Easy => 6,
            Opponent::Casual => 2,
            Opponent::Sharp if urgent.is_empty() => 2,
            _ => 0,
        };
        Self { legal, intended, slips }
    }

    /// `None` once the round is over.
    pub fn choose(&self, dice: &mut Dice) -> Option<Square> {
        let slips = dice.random_range(0..Self::OUT_OF) < self.slips;
        let candidates = if slips { self.legal } else { self.intended };
        candidates.into_iter().nth(pick(candidates.len(), dice))
    }
}
