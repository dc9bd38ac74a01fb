//! How selective the search is.

use super::score::Score;

/// Each pair is an amount, and what is added to it for each ply of depth.
pub struct Selection {
    /// How much an estimate may plausibly change.
    swing: [Score; 2],
    /// Likewise, for a move that threatens nothing.
    quiet_gain: [Score; 2],
    /// In eighths of a move.
    breadth: [i32; 2],
    /// How far a move's appeal may be below the best one's.
    gap: [i32; 2],
    /// In 256ths of a ply: for any late move, for its lateness and the depth, for each 64 of its gap, and back for a threat.
    reduction: i32,
    reduction_by_order: i32,
    reduction_by_gap: i32,
    reduction_of_threats: i32,
    reduction_if_behind: i32,
    /// A side that is this far ahead may pass, to see whether it would still be.
    lead_to_pass: Score,
}

impl Selection {
    /// For the lower levels and for self-play, so a change also changes their strength and what training makes.
    pub const PLAIN: Self = Self {
        swing: [20, 80],
        quiet_gain: [120, 70],
        breadth: [28, 14],
        gap: [300, 50],
        reduction: 60,
        reduction_by_order: 28,
        reduction_by_gap: 50,
        reduction_of_threats: 100,
        reduction_if_behind: 100,
        lead_to_pass: 40,
    };

    /// Tuned by SPSA, in 4,500 games from level openings at 8 ms a move.
    pub const WITH_NETWORK: Self = Self {
        swing: [18, 71],
        quiet_gain: [126, 41],
        breadth: [34, 25],
        gap: [254, 121],
        reduction: 66,
        reduction_by_order: 44,
        reduction_by_gap: 51,
        reduction_of_threats: 181,
        reduction_if_behind: 135,
        lead_to_pass: 0,
    };

    pub fn swing(&self, depth: i32) -> Score {
        at_depth(self.swing, depth)
    }

    pub fn quiet_gain(&self, depth: i32) -> Score {
        at_depth(self.quiet_gain, depth)
    }

    /// How many moves are worth trying with `depth` to go.
    pub fn breadth(&self, depth: i32) -> usize {
        ((at_depth(self.breadth, depth) + depth * depth) / 8) as usize
    }

    pub fn widest_gap(&self, depth: i32) -> i32 {
        at_depth(self.gap, depth)
    }

    /// How much less deep a move is searched, for having `tried` others before it and `gap` less appeal than the best.
    pub fn reduction(&self, depth: i32, tried: usize, gap: i32, is_threat: bool, is_behind: bool) -> i32 {
        let lateness = ((depth * depth + 1).ilog2() * (tried * tried + 1).ilog2()) as i32 / 2;
        let by_looks = self.reduction_by_gap * gap / 64 - self.reduction_of_threats * i32::from(is_threat);
        let by_standing = self.reduction_if_behind * i32::from(is_behind);
        (self.reduction + self.reduction_by_order * lateness + by_looks + by_standing).max(0) / 256
    }

    /// The depth at which to search a pass, if one is worth trying.
    pub fn depth_of_pass(&self, depth: i32, lead: Score) -> Option<i32> {
        (depth >= 3 && lead >= self.lead_to_pass).then_some(depth - 3 - depth / 4)
    }
}

fn at_depth([amount, per_ply]: [i32; 2], depth: i32) -> i32 {
    amount + per_ply * depth
}
