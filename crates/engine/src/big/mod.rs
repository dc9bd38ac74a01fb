//! The computer for big boards, at each of its levels.

mod board;
mod budget;
mod cells;
mod crossing;
mod forcing;
mod glance;
mod lessons;
mod moves;
mod pattern;
mod root;
mod score;
mod search;
mod selection;
mod table;
mod threats;
pub mod weights;

use rand::RngExt;
use rules::{Big, Point, Rules};

use self::{
    board::{Board, Lore, scrambled},
    budget::Budget,
    root::Root,
    score::Score,
    search::{DEEPEST_PLY, Search},
    table::Table,
};
pub(crate) use self::{glance::Glance, score::SUREST_ESTIMATE};
pub use self::{lessons::Lesson, score::SCALE, threats::Threats};
use crate::{
    opponent::{Dice, Opponent, dice},
    think::{Candidate, Clock, Think, Thought, Worth},
};

/// How a level chooses.
#[derive(Clone, Copy)]
pub(crate) enum Style {
    /// By looks alone.
    Glancing(Glance),
    /// So many moves deep, within so many nodes, and with this blur on each estimate.
    Fixed(i32, u32, Score),
    Timed,
}

/// For a search that only its nodes limit.
pub(crate) const ANY_DEPTH: i32 = DEEPEST_PLY;

const LEVELS: [Style; 10] = [
    Style::Glancing(Glance { alertness: 12, whim: 600 }),
    Style::Glancing(Glance { alertness: 62, whim: 450 }),
    Style::Glancing(Glance { alertness: 100, whim: 520 }),
    Style::Fixed(1, 20_000, 300),
    Style::Fixed(2, 20_000, 190),
    Style::Fixed(4, 20_000, 270),
    Style::Fixed(ANY_DEPTH, 3_000, 70),
    Style::Fixed(ANY_DEPTH, 17_000, 40),
    Style::Fixed(ANY_DEPTH, 60_000, 25),
    Style::Timed,
];
/// Master's estimates are blurred a little for its first moves, so that its openings vary.
const OPENING_MARKS: usize = 4;
const OPENING_BLUR: Score = 25;
const WEIGHED_MOVES: usize = 3;

/// Takes positions of any shape, in any order.
pub struct Searcher {
    lore: Lore,
    table: Table,
    levels: [Style; 10],
    /// Each search of fixed work has a salt of its own, so that it learns nothing from any other.
    fixed_searches: u64,
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new(crate::weights::BIG)
    }
}

impl Think<Big> for Searcher {
    fn choose(
        &mut self,
        position: Big,
        opponent: Opponent,
        clock: Clock<'_>,
        dice: &mut Dice,
    ) -> Thought<Point> {
        self.think(position, opponent, 1, clock, dice)
    }

    fn weigh(&mut self, position: Big, clock: Clock<'_>, dice: &mut Dice) -> Thought<Point> {
        self.forget();
        self.think(position, Opponent::Master, WEIGHED_MOVES, clock, dice)
    }
}

impl Searcher {
    pub fn new(weights: &[u8]) -> Self {
        Self::with_levels(weights, LEVELS)
    }

    pub(crate) fn with_levels(weights: &[u8], levels: [Style; 10]) -> Self {
        Self { lore: Lore::new(weights), table: Table::default(), levels, fixed_searches: 0 }
    }

    /// So that the next answer depends on nothing that was asked before.
    pub(crate) fn forget(&mut self) {
        self.table.clear();
        self.fixed_searches = 0;
    }

    /// What an unfinished `position` is worth to the side to move, by a search of so many `nodes` at most, and how many it took.
    pub(crate) fn assess(&mut self, position: Big, nodes: u32, clock: Clock<'_>) -> (Worth, u32) {
        let (board, mut budget) = (Board::new(position, &self.lore), Budget::of_time(clock));
        budget.tighten(nodes);
        let cells = Glance::CAREFUL.order(position, &board, &mut dice(0));
        let mut root = Root::new(&board, Search::new(&mut self.table, budget, 0), &cells, 1);
        self.fixed_searches += 1;
        root.search.salt = scrambled(!self.fixed_searches);
        root.deepen(DEEPEST_PLY);
        let worth = root.best().next().map_or(Worth::Estimate(0.0), |(_, worth)| worth);
        (worth, root.search.budget.nodes)
    }

    pub fn lesson(&self, position: Big, recent: [Option<Point>; 2], best: Point) -> Option<Lesson> {
        Lesson::of(position, &self.lore, recent, best)
    }

    fn think(
        &mut self,
        position: Big,
        opponent: Opponent,
        wanted: usize,
        clock: Clock<'_>,
        dice: &mut Dice,
    ) -> Thought<Point> {
        if position.outcome().is_some() {
            return Thought { candidates: Vec::new(), nodes: 0 };
        }
        let board = Board::new(position, &self.lore);
        let style = self.levels[opponent.rung()];
        let (glance, budget) = match style {
            Style::Glancing(glance) => (glance, Budget::of_nodes(0)),
            Style::Fixed(_, nodes, _) => (Glance::CAREFUL, Budget::of_nodes(nodes)),
            Style::Timed => (Glance::CAREFUL, Budget::of_time(clock)),
        };
        let cells = glance.order(position, &board, dice);
        let mut root = Root::new(&board, Search::new(&mut self.table, budget, dice.random()), &cells, wanted);
        match style {
            Style::Glancing(_) => {}
            Style::Fixed(depth, _, blur) => {
                self.fixed_searches += 1;
                (root.search.salt, root.search.blur) = (scrambled(!self.fixed_searches), blur);
                root.deepen(depth);
            }
            Style::Timed => {
                let marks = position.shape().size().pow(2) - board.empty.len() as usize;
                root.search.blur = if wanted == 1 && marks < OPENING_MARKS { OPENING_BLUR } else { 0 };
                root.seek_threats();
                root.deepen_fully();
            }
        }
        let candidate = |(cell, worth): (cells::Cell, _)| Candidate { place: cell.point(position), worth };
        Thought { candidates: root.best().map(candidate).collect(), nodes: root.search.budget.nodes }
    }
}
