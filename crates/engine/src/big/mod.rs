//! The computer for big boards, at each of its levels.

mod board;
mod budget;
mod cells;
mod crossing;
mod forcing;
mod glance;
mod lessons;
mod moves;
pub mod network;
mod pattern;
mod root;
mod score;
mod search;
mod selection;
mod sight;
mod table;
mod threats;
pub mod weights;

use rand::RngExt;
use rules::{Big, Point, Rules};

use self::{
    board::{Board, Lore, scrambled},
    budget::Budget,
    network::Network,
    root::Root,
    score::Score,
    search::{DEEPEST_PLY, Search},
    selection::Selection,
    table::Table,
};
pub(crate) use self::{glance::Glance, score::SUREST_ESTIMATE};
pub use self::{
    lessons::Lesson,
    score::SCALE,
    sight::{SeenCell, Sight},
    threats::Threats,
};
use crate::{
    insight::{Insight, Listener, distinct_moves},
    opponent::{Dice, Opponent, dice},
    think::{Candidate, Clock, FEW, Think, Thought, Worth},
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

/// Takes positions of any shape, in any order.
pub struct Searcher {
    lore: Lore,
    network: Option<Network>,
    table: Table,
    levels: [Style; 10],
    /// Each search of fixed work has a salt of its own, so that it learns nothing from any other.
    fixed_searches: u64,
}

impl Default for Searcher {
    fn default() -> Self {
        Self::new(&crate::weights::shipped("big"))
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
        self.think(position, Opponent::Master, FEW, clock, dice)
    }
}

impl Searcher {
    /// The network's `weights` follow the board's. Without them, Master has only the board's too.
    pub fn new(weights: &[u8]) -> Self {
        Self::with_levels(weights, LEVELS)
    }

    pub(crate) fn with_levels(weights: &[u8], levels: [Style; 10]) -> Self {
        let (of_the_board, of_the_network) =
            weights.split_at(weights.len().min(size_of::<[i16; weights::WEIGHTS]>()));
        let network = (!of_the_network.is_empty()).then(|| Network::new(of_the_network));
        Self { lore: Lore::new(of_the_board), network, table: Table::default(), levels, fixed_searches: 0 }
    }

    /// So that the next answer depends on nothing that was asked before.
    pub(crate) fn forget(&mut self) {
        self.table.clear();
        self.fixed_searches = 0;
    }

    /// What an unfinished `position` is worth to the side to move, by a search of so many `nodes` at most, and how many it took.
    /// With a `clock` the search is Master's.
    pub(crate) fn assess(&mut self, position: Big, nodes: u32, clock: Option<Clock<'_>>) -> (Worth, u32) {
        self.fixed_searches += 1;
        let salt = scrambled(!self.fixed_searches);
        let (best, nodes) = self.best_within(position, nodes, clock, |search| search.salt = salt);
        (best.map_or(Worth::Estimate(0.0), |best| best.worth), nodes)
    }

    /// For training: Master's move after so many `nodes`, none of which go to a search for threats alone.
    pub fn study(&mut self, position: Big, nodes: u32) -> Option<Candidate<Point>> {
        let plainly = |search: &mut Search| search.selection = &Selection::PLAIN;
        position.outcome().is_none().then(|| self.best_within(position, nodes, Some(&|| 0.0), plainly).0)?
    }

    fn best_within(
        &mut self,
        position: Big,
        nodes: u32,
        clock: Option<Clock<'_>>,
        adjust: impl FnOnce(&mut Search),
    ) -> (Option<Candidate<Point>>, u32) {
        let (board, mut budget) =
            (Board::new(position, &self.lore), Budget::of_time(clock.unwrap_or(&|| 0.0)));
        budget.tighten(nodes);
        let network = consulted(self.network.as_ref(), position, clock.is_some());
        let mut search = Search::new(&mut self.table, network, budget, 0);
        adjust(&mut search);
        let cells = Glance::CAREFUL.order(position, &board, network, &mut dice(0));
        let mut root = Root::new(&board, search, &cells, 1);
        root.deepen(DEEPEST_PLY);
        let best = root.best().next().map(|(cell, worth)| Candidate { place: cell.point(position), worth });
        (best, root.search.budget.nodes)
    }

    pub fn ponder(&mut self, position: Big, listener: Listener<'_, Point>) {
        let (board, network) =
            (Board::new(position, &self.lore), consulted(self.network.as_ref(), position, true));
        let (mut cells, distinct) =
            (Glance::CAREFUL.order(position, &board, network, &mut dice(0)), distinct_moves(position));
        cells.retain(|cell| distinct.contains(&cell.point(position)));
        let search = Search::new(&mut self.table, network, Budget::of_nodes(u32::MAX), 0);
        let mut root = Root::new(&board, search, &cells, FEW);
        let mut tell = |root: &mut Root, depth: i32| {
            listener(Insight { depth: depth as usize, lines: root.lines() }.map(|cell| cell.point(position)))
        };
        root.seek_threats();
        if root.is_near_the_end() {
            root.deepen_fully();
            tell(&mut root, board.empty.len() as i32);
        } else {
            root.deepen_while(DEEPEST_PLY, tell);
        }
    }

    pub fn sight(&self, position: Big, recent: [Option<Point>; 2], best: Point) -> Option<Sight> {
        Sight::of(position, &self.lore, recent, best)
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
        let network = consulted(self.network.as_ref(), position, matches!(style, Style::Timed));
        let cells = glance.order(position, &board, network, dice);
        let search = Search::new(&mut self.table, network, budget, dice.random());
        let mut root = Root::new(&board, search, &cells, wanted);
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

/// Only Master has the network, which knows only lines of five.
fn consulted(network: Option<&Network>, position: Big, is_master: bool) -> Option<&Network> {
    network.filter(|_| is_master && position.shape().line() == 5)
}
