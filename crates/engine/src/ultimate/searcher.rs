//! Ultimate's levels, and how Master shares out its time.

use std::ops::Range;

use rules::{Rules, Spot, Ultimate};

use super::{
    greedy::greedy_step,
    network::Network,
    node::Node,
    position::Position,
    proof::Bounds,
    tree::{EXPLORATION_IN_TRAINING, Tree},
};
use crate::{
    insight::{Insight, LONGEST_LINE, Line, Listener, distinct_moves},
    opponent::{Dice, Opponent},
    think::{Candidate, Clock, FEW, Think, Thought},
    weights,
};

/// How a level chooses.
#[derive(Clone, Copy)]
enum Style {
    /// It never looks at the reply, and notices a board that it can take on this percentage of its moves.
    Greedy(usize),
    /// So many expansions, with this blur on each value.
    Fixed(u32, f32),
    Timed,
}

const LEVELS: [Style; 10] = [
    Style::Greedy(5),
    Style::Greedy(50),
    Style::Fixed(0, 1.2),
    Style::Fixed(0, 0.45),
    Style::Fixed(4, 0.33),
    Style::Fixed(11, 0.25),
    Style::Fixed(24, 0.14),
    Style::Fixed(105, 0.075),
    Style::Fixed(750, 0.04),
    Style::Timed,
];
/// Master's values are blurred a little while the board is nearly empty, so that its openings vary.
const OPENING_BLUR: f32 = 0.03;
const OPENING_MARKS: u32 = 4;
/// About a fifth of a millisecond.
const EXPANSIONS_PER_CLOCK_READING: u32 = 48;
/// The shares of the time by which `weigh` has found its first, second and third move. The other moves share what is left.
const DEADLINES: [f32; FEW] = [0.55, 0.72, 0.8];
/// The expansions of each line between two insights of `ponder`: at first, and at most.
const EXPANSIONS_PER_INSIGHT: [u32; 2] = [2_000, 32_000];

/// Only Master's moves build on what it was asked before.
pub struct Searcher {
    tree: Tree,
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new(weights::ULTIMATE)
    }
}

impl Think<Ultimate> for Searcher {
    fn choose(
        &mut self,
        game: Ultimate,
        opponent: Opponent,
        clock: Clock<'_>,
        dice: &mut Dice,
    ) -> Thought<Spot> {
        let root = Position::from(game);
        let moves = match LEVELS[opponent.rung()] {
            _ if game.outcome().is_some() => return self.thought(&[]),
            Style::Greedy(attention) => {
                let step = greedy_step(&root, attention, dice);
                let node = Node::new(step, Bounds::on_reaching(&root.after(step)), 0.0);
                return Thought { nodes: 1, ..self.thought(&[node]) };
            }
            Style::Fixed(expansions, blur) => {
                let moves = self.tree.plant(&root, blur, dice);
                self.find_best(&root, moves, expansions, &|| false, dice);
                return self.thought(self.tree.nodes(0..1));
            }
            Style::Timed if marks(&root) < OPENING_MARKS => self.tree.plant(&root, OPENING_BLUR, dice),
            Style::Timed => self.tree.regrow(&root, dice),
        };
        let has_a_choice = moves.len() > 1;
        self.find_best(&root, moves, EXPANSIONS_PER_CLOCK_READING, &|| has_a_choice && clock() < 1.0, dice);
        self.thought(self.tree.nodes(0..1))
    }

    /// Every move. Each search leaves out the moves found before it, so that the lesser ones get a fair share too.
    fn weigh(&mut self, game: Ultimate, clock: Clock<'_>, dice: &mut Dice) -> Thought<Spot> {
        let root = Position::from(game);
        let moves = self.tree.plant(&root, 0.0, dice);
        for (found, deadline) in moves.clone().zip(DEADLINES) {
            self.find_best(
                &root,
                found..moves.end,
                EXPANSIONS_PER_CLOCK_READING,
                &|| clock() < deadline,
                dice,
            );
        }
        let (began, others) = (DEADLINES[FEW - 1], moves.end.saturating_sub(FEW));
        for (done, other) in (FEW..moves.end).enumerate() {
            let deadline = began + (1.0 - began) * (done + 1) as f32 / others as f32;
            self.find_best(
                &root,
                other..other + 1,
                EXPANSIONS_PER_CLOCK_READING,
                &|| clock() < deadline,
                dice,
            );
        }
        self.tree.hold_behind(moves.clone(), FEW);
        self.thought(self.tree.nodes(moves))
    }
}

fn marks(position: &Position) -> u32 {
    (0..9).map(|board| 9 - position.empty_squares(board).count_ones()).sum()
}

impl Searcher {
    pub fn new(weights: &[u8]) -> Self {
        Self { tree: Tree::new(Network::new(weights)) }
    }

    pub fn ponder(&mut self, game: Ultimate, dice: &mut Dice, listener: Listener<'_, Spot>) {
        let (root, [mut expansions, most]) = (Position::from(game), EXPANSIONS_PER_INSIGHT);
        self.tree.plant(&root, 0.0, dice);
        let moves = self.tree.prune_to(&distinct_moves(game));
        let (best, mut depth) = (0..moves.end.min(FEW), 0);
        loop {
            let mut is_open = false;
            for found in best.clone() {
                self.tree.make_room(moves.clone(), expansions);
                self.find_best(&root, found..moves.end, expansions, &|| false, dice);
                is_open |= !self.tree.is_settled(found..moves.end);
            }
            let mut ranked: Vec<_> = best.clone().zip(self.tree.nodes(best.clone())).collect();
            ranked.sort_by(|one, other| other.1.rank(0.0).total_cmp(&one.1.rank(0.0)));
            let line = |(index, node): (usize, &Node)| {
                depth = depth.max(self.tree.line(index).count());
                let moves =
                    self.tree.line(index).filter_map(|node| node.step.spot()).take(LONGEST_LINE).collect();
                Line { worth: node.worth(), moves }
            };
            let lines = ranked.into_iter().map(line).collect();
            if !listener(Insight { depth, lines }) || !is_open {
                return;
            }
            expansions = most.min(2 * expansions);
        }
    }

    /// For training: every move, the best first, with its value and whether that rests on a search.
    pub fn survey(&mut self, game: Ultimate, expansions: u32, dice: &mut Dice) -> Vec<(Spot, f32, bool)> {
        let root = Position::from(game);
        let moves = self.tree.plant(&root, 0.0, dice);
        let usual = std::mem::replace(&mut self.tree.exploration, EXPLORATION_IN_TRAINING);
        self.tree.search(&root, moves.clone(), expansions, dice);
        self.tree.exploration = usual;
        let found = |node: &Node| Some((node.step.spot()?, node.value, node.visits > 1));
        let mut moves: Vec<_> = self.tree.nodes(moves).iter().filter_map(found).collect();
        moves.sort_by(|one, other| other.1.total_cmp(&one.1));
        moves
    }

    /// Searches in batches of `expansions`, one at least, and leaves the best of `moves` first among them.
    fn find_best(
        &mut self,
        root: &Position,
        moves: Range<usize>,
        expansions: u32,
        has_time: &dyn Fn() -> bool,
        dice: &mut Dice,
    ) {
        while self.tree.search(root, moves.clone(), expansions, dice) && has_time() {}
        self.tree.promote_best(root, moves);
    }

    fn thought(&self, nodes: &[Node]) -> Thought<Spot> {
        let mut candidates = Vec::new();
        for (index, node) in nodes.iter().enumerate() {
            let better = nodes[..index].iter().filter(|other| other.rank(0.0) >= node.rank(0.0)).count();
            if let Some(place) = node.step.spot() {
                candidates.insert(better, Candidate { place, worth: node.worth() });
            }
        }
        Thought { candidates, nodes: self.tree.expansions }
    }
}
