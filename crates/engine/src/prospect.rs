//! Where a move leads with best play.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Loss = -1,
    Draw = 0,
    Win = 1,
}

/// For the player of the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub verdict: Verdict,
    /// That player's moves until the end, this one included.
    pub moves: usize,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
        }
    }

    pub fn of_sign(value: i8) -> Self {
        match value {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }
}
