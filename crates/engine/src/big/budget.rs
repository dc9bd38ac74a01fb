//! Counts the positions searched, and says when to stop.

use crate::think::Clock;

/// A few tenths of a millisecond.
const NODES_PER_READING: u32 = 256;
/// A position takes longer with the network, so fewer make up that time.
pub const NODES_PER_READING_WITH_NETWORK: u32 = 160;

pub struct Budget<'a> {
    clock: Clock<'a>,
    pub nodes: u32,
    pub most_nodes: u32,
    pub nodes_per_reading: u32,
    is_late: bool,
}

impl<'a> Budget<'a> {
    pub fn of_time(clock: Clock<'a>) -> Self {
        Self { clock, nodes: 0, most_nodes: u32::MAX, nodes_per_reading: NODES_PER_READING, is_late: false }
    }

    pub fn of_nodes(most_nodes: u32) -> Self {
        Self { most_nodes, ..Self::of_time(&|| 0.0) }
    }

    pub fn count_node(&mut self) {
        self.nodes = self.nodes.saturating_add(1);
        if self.nodes.is_multiple_of(self.nodes_per_reading) {
            self.is_late |= (self.clock)() >= 1.0;
        }
    }

    pub fn is_spent(&self) -> bool {
        self.is_late || self.nodes >= self.most_nodes
    }

    /// Allows no more than `nodes` from now on.
    pub fn tighten(&mut self, nodes: u32) {
        self.most_nodes = self.most_nodes.min(self.nodes.saturating_add(nodes));
    }
}
