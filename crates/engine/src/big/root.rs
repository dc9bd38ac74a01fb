//! Ranks the moves of the position at hand, searching deeper until the budget is spent.

use super::{
    board::Board,
    cells::Cell,
    crossing::Threat,
    forcing::{self, Means},
    score::{LARGEST_ESTIMATE, Score, WON, is_decided, is_loss, is_win, loss_in, win_in, worth},
    search::{DEEPEST_PLY, Search, Window},
};
use crate::{
    insight::{LONGEST_LINE, Line},
    think::Worth,
};

/// With so few live cells, the round is searched to its end.
const SOLVABLE_CELLS: u32 = 16;
/// The search before that, which picks among moves that turn out equal.
const DEPTH_BEFORE_SOLVING: i32 = 6;
const EXHAUSTIVE_SALT: u64 = 1 << 63;
/// Once the choice is settled, a few milliseconds go to a shorter proof or a better estimate.
const NODES_ONCE_SETTLED: u32 = 8_000;
const NODES_FOR_THREATS: u32 = 10_000;
const LONGEST_THREATS: i32 = 10;
/// The best move's score is first sought this near its last one.
const EXPECTED_CHANGE: Score = 60;

#[derive(Clone, Copy)]
struct Ranked {
    cell: Cell,
    /// Only an upper bound below the wanted moves, but a win or a loss is always proven.
    score: Score,
}

pub struct Root<'a> {
    board: &'a Board<'a>,
    pub search: Search<'a>,
    /// The best first.
    moves: Vec<Ranked>,
    /// How many of the best need a score of their own.
    wanted: usize,
    /// Whether the scores come from a search to the end.
    is_solved: bool,
}

impl<'a> Root<'a> {
    /// `cells` has the most promising first.
    pub fn new(board: &'a Board<'a>, search: Search<'a>, cells: &[Cell], wanted: usize) -> Self {
        let (wins, blocks) = (board.cells(board.turn, Threat::Win), board.cells(!board.turn, Threat::Win));
        let unsearched = |(index, &cell): (usize, &Cell)| {
            let score = if wins.contains(cell) {
                win_in(1, 0)
            } else if blocks.len() > u32::from(blocks.contains(cell)) {
                loss_in(1, 0)
            } else if index < wanted {
                search.estimate(board)
            } else {
                -LARGEST_ESTIMATE
            };
            Ranked { cell, score }
        };
        let moves = cells.iter().enumerate().map(unsearched).collect();
        Self {
            board,
            search,
            moves,
            wanted: wanted.min(cells.len()),
            is_solved: board.live_cells().is_empty(),
        }
    }

    /// Puts the shortest win by threats first, if a quick search finds one.
    pub fn seek_threats(&mut self) {
        let budget = &mut self.search.budget;
        let most_nodes = budget.most_nodes;
        budget.tighten(NODES_FOR_THREATS);
        let within = |moves| forcing::win(self.board, Means { moves, threes: moves / 2 }, budget);
        if let Some(win) = (1..=LONGEST_THREATS).find_map(within)
            && let Some(index) = self.moves.iter().position(|ranked| ranked.cell == win.first)
        {
            self.moves[index].score = win_in(win.moves, 0);
            self.promote(index);
        }
        self.search.budget.most_nodes = most_nodes;
    }

    pub fn deepen(&mut self, deepest: i32) {
        self.deepen_while(deepest, |_, _| true);
    }

    /// `goes_on` is asked after each depth.
    pub fn deepen_while(&mut self, deepest: i32, mut goes_on: impl FnMut(&mut Self, i32) -> bool) {
        for depth in 1..=deepest {
            if self.is_solved || self.search.budget.is_spent() {
                break;
            }
            self.rank(depth);
            if !goes_on(self, depth) {
                break;
            }
            let is_only_hope = self.wanted == 1 && self.moves.get(1).is_none_or(|next| is_loss(next.score));
            if is_only_hope || self.moves[..self.wanted].iter().all(|ranked| is_decided(ranked.score)) {
                self.search.budget.tighten(NODES_ONCE_SETTLED);
            }
        }
    }

    pub fn is_near_the_end(&self) -> bool {
        self.board.live_cells().len() <= SOLVABLE_CELLS
    }

    /// Goes as far as the budget allows, and to the end of the round if that is near.
    pub fn deepen_fully(&mut self) {
        if !self.is_near_the_end() {
            return self.deepen(DEEPEST_PLY);
        }
        self.deepen(DEPTH_BEFORE_SOLVING);
        if self.is_solved || self.search.budget.is_spent() {
            return;
        }
        let estimated = self.moves.clone();
        (self.search.is_exhaustive, self.search.salt) = (true, EXHAUSTIVE_SALT);
        self.rank(DEEPEST_PLY);
        self.is_solved = !self.search.budget.is_spent();
        if !self.is_solved {
            self.moves = estimated;
        }
    }

    /// The wanted moves, the best first.
    pub fn best(&mut self) -> impl Iterator<Item = (Cell, Worth)> {
        // A pass that was cut short leaves scores of two depths.
        (0..self.wanted).for_each(|index| self.promote(index));
        self.moves[..self.wanted].iter().map(|ranked| (ranked.cell, worth(ranked.score, self.is_solved)))
    }

    /// The wanted moves, each with the play that the search expects after it.
    pub fn lines(&mut self) -> Vec<Line<Cell>> {
        let best: Vec<_> = self.best().collect();
        let line = |(first, worth)| {
            let (mut board, mut moves) = (self.board.clone(), Vec::new());
            let mut next = Some(first);
            while let Some(cell) = next.filter(|_| moves.len() < LONGEST_LINE) {
                moves.push(cell);
                let has_won = board.cells(board.turn, Threat::Win).contains(cell);
                board.play(cell);
                next = self.search.expected(&board).filter(|_| !has_won);
            }
            Line { worth, moves }
        };
        best.into_iter().map(line).collect()
    }

    /// One pass over the moves. If it is cut short, what it has found so far still counts.
    fn rank(&mut self, depth: i32) {
        for index in 0..self.moves.len() {
            let to_beat = if index < self.wanted { -WON } else { self.moves[self.wanted - 1].score };
            if index >= 2 * self.search.selection.breadth(depth) && !is_loss(to_beat) {
                break;
            }
            let score = self.score(index, to_beat, depth);
            if self.search.budget.is_spent() {
                break;
            }
            self.moves[index].score = score;
            if score > to_beat {
                self.promote(index);
            }
        }
        // A lost move goes behind even those that this pass did not reach.
        for index in 0..self.moves.len() {
            let score = self.moves[index].score;
            let is_worse = |other: &&Ranked| is_loss(other.score) && other.score < score;
            let passed = self.moves[..index].iter().rev().take_while(is_worse).count();
            self.moves[index - passed..=index].rotate_right(1);
        }
    }

    fn score(&mut self, index: usize, to_beat: Score, depth: i32) -> Score {
        let Ranked { cell, score: last } = self.moves[index];
        if last == win_in(1, 0) || is_loss(last) && last <= to_beat {
            return last;
        }
        let (next, selection) = (self.board.after(cell), self.search.selection);
        let mut within =
            |window: Window, reduction| self.search.score_move(&next, window, depth - 1, 0, reduction);
        // A proof stands, and can only get shorter.
        if is_win(last) {
            return within((last, WON), None).max(last);
        }
        if is_loss(last) {
            return within((-WON, last), None).min(last);
        }
        if index >= self.wanted {
            let score = within(
                (to_beat, WON),
                Some(selection.reduction(depth, index + 1 - self.wanted, 0, false, false)),
            );
            return if score > to_beat { score } else { score.min(LARGEST_ESTIMATE) };
        }
        let (low, high) = (last - EXPECTED_CHANGE, last + EXPECTED_CHANGE);
        match within((low, high), None) {
            score if is_decided(score) || low < score && score < high => score,
            _ => within((-WON, WON), None),
        }
    }

    /// Moves it ahead of all that score less.
    fn promote(&mut self, index: usize) {
        let score = self.moves[index].score;
        let place = self.moves[..index].iter().position(|other| other.score < score).unwrap_or(index);
        self.moves[place..=index].rotate_right(1);
    }
}
