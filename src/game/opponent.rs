//! The computer's five ways of choosing a move.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Dice, Position, Square, SquareKind, Squares, minimax::best_moves};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Easy,
    Casual,
    Rulebook,
    #[default]
    Sharp,
    Perfect,
}

/// How an opponent treats one position: any legal move `slips` times in `OUT_OF`,
/// and otherwise any of `intended`.
pub(super) struct Plan {
    pub intended: Squares,
    pub slips: u32,
}

impl Plan {
    pub const OUT_OF: u32 = 8;
}

impl Opponent {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Casual, Self::Rulebook, Self::Sharp, Self::Perfect];

    /// The spelling in URLs.
    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Casual => "casual",
            Self::Rulebook => "rulebook",
            Self::Sharp => "sharp",
            Self::Perfect => "perfect",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Casual => "Casual",
            Self::Rulebook => "Rulebook",
            Self::Sharp => "Sharp",
            Self::Perfect => "Perfect",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Easy => "Three moves in four are random.",
            Self::Casual => "One move in four is random.",
            Self::Rulebook => "Win, block, center, corner, edge. It loses to forks.",
            Self::Sharp => "Slips now and then, but never misses a win or a block.",
            Self::Perfect => "Never loses. Play for the draw.",
        }
    }

    /// `None` once the round is over.
    pub fn choose(self, position: Position, dice: &mut Dice) -> Option<Square> {
        let plan = self.plan(position);
        let slips = dice.random_range(0..Plan::OUT_OF) < plan.slips;
        let candidates = if slips { position.legal_moves() } else { plan.intended };
        let pick = dice.random_range(0..candidates.len().max(1) as u32);
        candidates.into_iter().nth(pick as usize)
    }

    pub(super) fn plan(self, position: Position) -> Plan {
        let legal = position.legal_moves();
        let urgent = position.wins().or(position.blocks()) & legal;
        let intended = urgent.or(match self {
            Self::Rulebook => SquareKind::STRONGEST_FIRST
                .into_iter()
                .fold(Squares::NONE, |found, kind| found.or(kind.squares() & legal)),
            _ => best_moves(position),
        });
        let slips = match self {
            Self::Easy => 6,
            Self::Casual => 2,
            Self::Sharp if urgent.is_empty() => 2,
            Self::Sharp | Self::Rulebook | Self::Perfect => 0,
        };
        Plan { intended, slips }
    }
}
