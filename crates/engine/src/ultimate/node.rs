//! One move in the search tree, and what is known of it.

use std::ops::Range;

use super::{position::Step, proof::Bounds};
use crate::{think::Worth, weights::squash};

/// An estimate never looks certain.
const SUREST_ESTIMATE: f32 = 0.98;
/// The network learns from games with random moves in them, where a lead is less safe. So its sum is stretched: by this
/// much near an even game, and by this much more for each unit of it. `scripts/train ultimate chances` shows the fit.
const STRETCH: [f32; 2] = [1.3, 1.6];

/// What an estimate is worth between players who don't err at random.
fn in_careful_play(value: f32) -> f32 {
    let sum = value / (1.0 - value * value).sqrt();
    squash(sum * (STRETCH[0] + STRETCH[1] * sum.abs())).clamp(-SUREST_ESTIMATE, SUREST_ESTIMATE)
}

#[derive(Clone, Copy)]
pub struct Node {
    pub step: Step,
    pub bounds: Bounds,
    /// For the player of `step`: the network's, until its replies say better. It keeps within the `bounds`.
    pub value: f32,
    pub visits: u32,
    /// One over the root of `visits`, kept because it is read far more often than it changes.
    pub doubt: f32,
    first_reply: u32,
    reply_count: u8,
}

impl Node {
    pub fn new(step: Step, bounds: Bounds, value: f32) -> Self {
        let mut node = Self { step, bounds, value, visits: 1, doubt: 1.0, first_reply: 0, reply_count: 0 };
        node.set_value(value);
        node
    }

    /// Its part of the tree; empty for a leaf.
    pub fn replies(&self) -> Range<usize> {
        let first = self.first_reply as usize;
        first..first + usize::from(self.reply_count)
    }

    pub fn set_replies(&mut self, replies: Range<usize>) {
        (self.first_reply, self.reply_count) = (replies.start as u32, replies.len() as u8);
    }

    pub fn record_visit(&mut self, value: f32) {
        self.visits = self.visits.saturating_add(1);
        self.doubt = 1.0 / (self.visits as f32).sqrt();
        self.set_value(value);
    }

    pub fn worth(&self) -> Worth {
        self.bounds.prospect().map_or(Worth::Estimate(in_careful_play(self.estimate(0.0))), Worth::Proven)
    }

    /// Greater is better: quick wins first and quick losses last. `caution` marks down what is little tried.
    pub fn rank(&self, caution: f32) -> f32 {
        self.bounds.proven_score().map_or(self.estimate(caution), f32::from)
    }

    pub fn set_value(&mut self, value: f32) {
        self.value = value.max(self.bounds.floor.signum().into()).min(self.bounds.ceiling.signum().into());
    }

    fn estimate(&self, caution: f32) -> f32 {
        let most = if self.bounds.ceiling == 0 { -f32::EPSILON } else { SUREST_ESTIMATE };
        let cautious = self.value.max(-SUREST_ESTIMATE).min(most) - caution * self.doubt;
        // A move that cannot lose beats a sure draw, as that beats one that cannot win.
        if self.bounds.floor == 0 { cautious.max(f32::EPSILON) } else { cautious }
    }
}
