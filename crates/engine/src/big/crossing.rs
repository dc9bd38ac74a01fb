//! What the four patterns that cross on an empty cell add up to, for one side.

use super::{
    pattern::Pattern::{self, *},
    weights::{self, ATTACK, DEFENCE, TO_MOVE, WAITING},
};

/// What a mark on a cell would bring about. A cell can have several of these.
#[derive(Clone, Copy)]
pub enum Threat {
    /// A whole line.
    Win,
    /// Two cells that each complete a line.
    DoubleFour,
    /// At least one such cell.
    Four,
    /// A four, with the makings of another across it.
    FourAndMore,
    /// An open three, with at least an open two or a three across it.
    ThreeAndMore,
    /// An open two, or two twos: a move near the action.
    Near,
    /// Part of a line that is still possible.
    Alive,
}

pub const THREATS: usize = Threat::Alive as usize + 1;

/// A crossing has four bits for each direction's pattern.
pub const CROSSINGS: usize = 1 << 16;

/// Appeals that outrank any weight: for a win and its block, and for a double four.
const WIN_APPEAL: [i16; 2] = [20_000, 10_000];
const DOUBLE_FOUR_APPEAL: i16 = 5_000;

#[derive(Clone, Copy, Default)]
pub struct Merit {
    /// Its share of the side's score: when that side is to move, and when it is not.
    pub worth: [i16; 2],
    /// How promising a move here is: for this side, and for the other as a block.
    pub appeal: [i16; 2],
    /// A bit for each `Threat`.
    pub threats: u8,
    pub class: u16,
}

impl Merit {
    /// `patterns` has the strongest first.
    fn of(patterns: [Pattern; 4], weights: &[i16]) -> Self {
        let [best, second, ..] = patterns;
        let is_double_four = best == OpenFour || second == Four;
        let threats: [bool; THREATS] = [
            best == Five,
            is_double_four,
            best >= Four,
            best >= Four && second >= Three,
            matches!(best, OpenThree | WideThree) && second >= OpenTwo,
            best >= OpenTwo || second >= Two,
            best > Dead,
        ];
        let class = weights::class(patterns);
        let appeal = match best {
            Five => WIN_APPEAL,
            _ if is_double_four => [DOUBLE_FOUR_APPEAL, weights[DEFENCE + class]],
            _ => [weights[ATTACK + class], weights[DEFENCE + class]],
        };
        let threats = threats.iter().rev().fold(0, |bits, &holds| bits << 1 | u8::from(holds));
        Self {
            worth: [weights[TO_MOVE + class], weights[WAITING + class]],
            appeal,
            threats,
            class: class as u16,
        }
    }

    pub fn of_every_crossing(weights: &[i16]) -> Vec<Self> {
        let merit = |crossing: usize| {
            let mut patterns = [Dead; 4];
            for direction in 0..4 {
                let pattern = *Pattern::ALL.get(crossing >> (4 * direction) & 15)?;
                let rank = patterns.iter().filter(|&&other| other > pattern).count();
                patterns.copy_within(rank..3, rank + 1);
                patterns[rank] = pattern;
            }
            Some(Self::of(patterns, weights))
        };
        (0..CROSSINGS).map(|crossing| merit(crossing).unwrap_or_default()).collect()
    }
}
