//! A best-first search in a fixed arena. Each expansion values all replies, and values and proofs pass up.

use std::{cmp::Reverse, collections::BinaryHeap, ops::Range};

use rand::RngExt;
use rules::Spot;

use super::{network::Network, node::Node, position::Position, proof::Bounds};
use crate::opponent::{Dice, pick};

const ARENA_BYTES: usize = 48 << 20;
const CAPACITY: usize = ARENA_BYTES / size_of::<Node>();
const MOST_MOVES: usize = 81;
/// More than an expansion adds on average.
const USUAL_MOVES: usize = 24;
/// A full arena keeps the replies to each move that has had one such share.
const SHARES_OF_VISITS: u32 = 4_096;
/// How far doubt draws the search towards a move: in play, and in the short searches that training learns from.
const EXPLORATION: f32 = 0.27;
pub const EXPLORATION_IN_TRAINING: f32 = 0.17;
/// How far doubt counts against a move in the final choice.
const CAUTION: f32 = 1.1;
/// The share of the way to its best reply's value that a much visited move goes with each visit.
const HEED: f32 = 0.04;

pub struct Tree {
    network: Network,
    /// The moves from the root come first, and the replies to any move lie together.
    nodes: Vec<Node>,
    /// The root and its moves, if the next search may build on them.
    reusable: Option<(Position, usize)>,
    /// The network's values are off by up to this much.
    blur: f32,
    pub exploration: f32,
    pub expansions: u32,
}

impl Tree {
    pub fn new(network: Network) -> Self {
        Self {
            network,
            nodes: Vec::with_capacity(CAPACITY),
            reusable: None,
            blur: 0.0,
            exploration: EXPLORATION,
            expansions: 0,
        }
    }

    /// Starts afresh, and gives the moves from `root`, shuffled so that equals take turns.
    pub fn plant(&mut self, root: &Position, blur: f32, dice: &mut Dice) -> Range<usize> {
        self.nodes.clear();
        (self.reusable, self.blur, self.expansions) = (None, blur, 0);
        let moves = self.grow(root, dice);
        for index in moves.clone() {
            self.nodes.swap(index, pick(index + 1, dice));
        }
        moves
    }

    /// Keeps only those moves of a tree that has just been planted.
    pub fn prune_to(&mut self, spots: &[Spot]) -> Range<usize> {
        self.nodes.retain(|node| node.step.spot().is_some_and(|spot| spots.contains(&spot)));
        0..self.nodes.len()
    }

    /// Like `plant`, but keeps what the last such search found, if `root` is two moves on from it.
    pub fn regrow(&mut self, root: &Position, dice: &mut Dice) -> Range<usize> {
        let moves = match self.replies_at(root).filter(|replies| !replies.is_empty()) {
            Some(replies) => self.keep_only(replies, 0),
            None => self.plant(root, 0.0, dice),
        };
        (self.reusable, self.expansions) = (Some((*root, moves.end)), 0);
        moves
    }

    fn replies_at(&self, position: &Position) -> Option<Range<usize>> {
        let (root, moves) = self.reusable?;
        self.nodes(0..moves).iter().find_map(|own| {
            let mut answers = self.nodes(own.replies()).iter();
            Some(answers.find(|answer| root.after(own.step).after(answer.step) == *position)?.replies())
        })
    }

    /// Slides `moves` and all below them to the front, in the order that they lie in, so none is overwritten unread.
    /// A move with fewer than `least_visits` keeps its value, and loses its replies.
    fn keep_only(&mut self, moves: Range<usize>, least_visits: u32) -> Range<usize> {
        let (mut waiting, mut kept) = (BinaryHeap::from([(Reverse(moves.start), moves.len(), None)]), 0..0);
        while let Some((Reverse(first), count, parent)) = waiting.pop() {
            kept = kept.end..kept.end + count;
            self.nodes.copy_within(first..first + count, kept.start);
            if let Some(parent) = parent {
                Node::set_replies(&mut self.nodes[parent], kept.clone());
            }
            for node in self.nodes[kept.clone()].iter_mut().filter(|node| node.visits < least_visits) {
                node.set_replies(0..0);
            }
            let below = kept.clone().map(|index| (self.nodes[index].replies(), index));
            waiting.extend(
                below
                    .filter(|(replies, _)| !replies.is_empty())
                    .map(|(replies, index)| (Reverse(replies.start), replies.len(), Some::<usize>(index))),
            );
        }
        self.nodes.truncate(kept.end);
        0..moves.len()
    }

    /// Drops what was seldom visited below the root's `moves`, if the arena may not hold so many more `expansions`.
    pub fn make_room(&mut self, moves: Range<usize>, expansions: u32) {
        if self.nodes.len() + expansions as usize * USUAL_MOVES > CAPACITY {
            let visits =
                self.nodes(moves.clone()).iter().fold(0, |sum, node| node.visits.saturating_add(sum));
            self.keep_only(moves, visits / SHARES_OF_VISITS + 2);
        }
    }

    /// The move at `index`, and then the best reply to each, as far as those have been searched or proved.
    pub fn line(&self, index: usize) -> impl Iterator<Item = &Node> {
        std::iter::successors(self.nodes.get(index), |node| {
            let best = self
                .nodes(node.replies())
                .iter()
                .max_by(|one, other| one.rank(CAUTION).total_cmp(&other.rank(CAUTION)));
            best.filter(|best| best.visits > 1 || best.bounds.is_settled())
        })
    }

    pub fn nodes(&self, moves: Range<usize>) -> &[Node] {
        self.nodes.get(moves).unwrap_or_default()
    }

    /// Expands that many more leaves below `moves` from `root`. False once the best of them is proved, or the arena full.
    pub fn search(&mut self, root: &Position, moves: Range<usize>, expansions: u32, dice: &mut Dice) -> bool {
        let visits = self.nodes(moves.clone()).iter().fold(1, |sum, node| node.visits.saturating_add(sum));
        let mut bounds = self.best(moves.clone()).0;
        for visits in visits..visits.saturating_add(expansions) {
            if bounds.is_settled() || self.nodes.len() + MOST_MOVES > CAPACITY {
                return false;
            }
            self.visit(&mut root.clone(), self.select(moves.clone(), bounds, visits), dice);
            bounds = self.best(moves.clone()).0;
        }
        !bounds.is_settled()
    }

    /// Values none of the other `moves` above the first `few`, which have been searched far better. A proof still stands.
    pub fn hold_behind(&mut self, moves: Range<usize>, few: usize) {
        let (best, others) = self.nodes[moves.clone()].split_at_mut(few.min(moves.len()));
        let least = best.iter().map(|node| node.value).fold(1.0, f32::min);
        others.iter_mut().for_each(|node| node.set_value(node.value.min(least)));
    }

    /// Whether the result of the best of `moves` is proved.
    pub fn is_settled(&self, moves: Range<usize>) -> bool {
        self.best(moves).0.is_settled()
    }

    /// Puts the best of `moves` from `root` first among them.
    pub fn promote_best(&mut self, root: &Position, moves: Range<usize>) {
        let best = self.best(moves.clone()).0;
        if best.proven_score().is_some_and(|score| score != 0) {
            // The first proof found is seldom the shortest.
            for node in &mut self.nodes[moves.clone()] {
                if node.bounds.ceiling.signum() == best.ceiling.signum() {
                    node.bounds = node.bounds.sharpened(&root.after(node.step));
                }
            }
        }
        // After a search of a few expansions, every move is in doubt.
        let caution = if self.expansions as usize > MOST_MOVES { CAUTION } else { 0.0 };
        for index in moves.clone() {
            if self.nodes[index].rank(caution) > self.nodes[moves.start].rank(caution) {
                self.nodes.swap(index, moves.start);
            }
        }
    }

    fn grow(&mut self, position: &Position, dice: &mut Dice) -> Range<usize> {
        let first = self.nodes.len();
        self.network.look_below(position);
        for step in position.steps() {
            let next = position.after(step);
            let bounds = Bounds::on_reaching(&next);
            let value = if bounds.is_settled() { 0.0 } else { -self.network.value(&next, step.board()) };
            let error = if self.blur > 0.0 { self.blur * (2.0 * dice.random::<f32>() - 1.0) } else { 0.0 };
            self.nodes.push(Node::new(step, bounds, value + error));
        }
        self.expansions = self.expansions.saturating_add(1);
        first..self.nodes.len()
    }

    /// The bounds and the value of a choice among `moves`.
    fn best(&self, moves: Range<usize>) -> (Bounds, f32) {
        let better = |(bounds, value): (Bounds, f32), node: &Node| {
            (bounds.or(node.bounds), if node.value > value { node.value } else { value })
        };
        self.nodes(moves).iter().fold((Bounds::NO_MOVE, -1.0), better)
    }

    /// The most promising of the `moves` that could do better than `best` assures.
    fn select(&self, moves: Range<usize>, best: Bounds, visits: u32) -> usize {
        let (curiosity, assured) =
            (self.exploration * ((visits | 1).ilog2() as f32).sqrt(), best.floor.signum());
        let (mut best, mut highest) = (moves.start, f32::MIN);
        for (node, index) in self.nodes(moves.clone()).iter().zip(moves) {
            let promise = node.value + curiosity * node.doubt;
            if promise > highest && node.bounds.ceiling > assured && !node.bounds.is_settled() {
                (best, highest) = (index, promise);
            }
        }
        best
    }

    /// Plays the move at `index`, and expands one leaf at or below it.
    fn visit(&mut self, position: &mut Position, index: usize, dice: &mut Dice) {
        let mut node = self.nodes[index];
        position.play(node.step);
        if node.replies().is_empty() {
            node.set_replies(self.grow(position, dice));
        } else {
            self.visit(
                position,
                self.select(node.replies(), node.bounds.of_the_best_reply(), node.visits),
                dice,
            );
        }
        let (bounds, value) = self.best(node.replies());
        node.bounds = bounds.a_move_earlier();
        node.record_visit(node.value + (-value - node.value) * HEED.max(node.doubt));
        self.nodes[index] = node;
    }
}

#[cfg(test)]
mod tests {
    use rules::Ultimate;

    use super::*;
    use crate::{opponent::dice, weights};

    #[test]
    fn two_moves_on_what_was_found_below_them_is_kept_whole() {
        fn outline(tree: &Tree, moves: Range<usize>) -> String {
            let one =
                |node: &Node| format!("{:?} {} ({})", node.step, node.value, outline(tree, node.replies()));
            tree.nodes(moves).iter().map(one).collect()
        }
        let (mut root, mut dice) = (Position::from(Ultimate::default()), dice(1));
        let mut tree = Tree::new(Network::new(weights::ULTIMATE));
        let mut moves = tree.regrow(&root, &mut dice);
        for _ in 0..10 {
            tree.search(&root, moves.clone(), 2_000, &mut dice);
            for _ in 0..2 {
                let busiest = *tree.nodes(moves).iter().max_by_key(|node| node.visits).unwrap();
                (root, moves) = (root.after(busiest.step), busiest.replies());
            }
            let found = outline(&tree, moves);
            moves = tree.regrow(&root, &mut dice);
            assert!(tree.nodes.len() > moves.len());
            assert_eq!(outline(&tree, moves.clone()), found);
        }
    }

    #[test]
    fn making_room_keeps_the_best_line_and_lets_the_search_go_on() {
        let (root, mut dice) = (Position::from(Ultimate::default()), dice(1));
        let mut tree = Tree::new(Network::new(weights::ULTIMATE));
        let moves = tree.plant(&root, 0.0, &mut dice);
        tree.search(&root, moves.clone(), 20_000, &mut dice);
        tree.promote_best(&root, moves.clone());
        let start =
            |tree: &Tree| tree.line(0).take(3).map(|node| (node.step, node.visits)).collect::<Vec<_>>();
        let (before, used) = (start(&tree), tree.nodes.len());
        tree.make_room(moves.clone(), 1);
        assert_eq!(tree.nodes.len(), used);
        tree.make_room(moves.clone(), CAPACITY as u32);
        assert!(tree.nodes.len() < used / 2 && start(&tree) == before);
        assert!(tree.search(&root, moves, 1_000, &mut dice));
    }

    #[test]
    fn a_full_arena_ends_the_search_without_growing() {
        let (root, mut dice) = (Position::from(Ultimate::default()), dice(1));
        let mut tree = Tree::new(Network::new(weights::ULTIMATE));
        let moves = tree.plant(&root, 0.0, &mut dice);
        tree.nodes.resize(CAPACITY - 3 * MOST_MOVES, tree.nodes[0]);
        assert!(!tree.search(&root, moves, 5000, &mut dice));
        assert!(tree.nodes.len() > CAPACITY - MOST_MOVES && tree.nodes.capacity() == CAPACITY);
    }
}
