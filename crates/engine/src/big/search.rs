//! Alpha-beta search below the root.
//!
//! Its wins and losses are proofs, however it prunes: it skips a move only after finding one that is not
//! known to lose, and it never lets an estimate stand for a win.

use super::{
    board::{Board, scrambled},
    budget::{Budget, NODES_PER_READING_WITH_NETWORK},
    cells::{CELLS, Cell, Cells},
    crossing::Threat,
    forcing::{self, Means},
    moves::Moves,
    network::{Lines, Network},
    score::{Score, is_decided, is_loss, is_win, loss_in, moves_to_beat, seen_later, win_in},
    selection::Selection,
    table::{Entry, Table},
};

/// Keeps the stack small.
pub const DEEPEST_PLY: i32 = 60;
pub const LONGEST_RUN_OF_FOURS: i32 = 16;
/// More than any run of them takes to find, outside a puzzle.
pub const NODES_FOR_FOURS: u32 = 1_000;
/// How far past the horizon open threes are still answered.
const OVERTIME: i32 = 3;
/// For a side that can only put off its loss with fours, as far as the search has seen.
const DESPERATE: Score = -1_500;
const REMEMBERED_RANK: i32 = 1 << 20;
const KILLER_RANK: i32 = 100;

/// The scores that matter to the caller lie strictly between these.
pub type Window = (Score, Score);

pub struct Search<'a> {
    pub budget: Budget<'a>,
    table: &'a mut Table,
    /// Master's, for five in a row.
    network: Option<&'a Network>,
    pub selection: &'static Selection,
    /// Searches share entries only if they have the same salt.
    pub salt: u64,
    /// Tries every move to the end of the round, so that a draw is a proof too.
    pub is_exhaustive: bool,
    /// Estimates are off by up to this much, in a way that `seed` decides.
    pub blur: Score,
    seed: u64,
    /// The last move that refuted another at each ply.
    killers: [Cell; CELLS],
}

/// What is made of a position without looking ahead.
struct Look {
    estimate: Score,
    lines: Option<Lines>,
}

impl<'a> Search<'a> {
    pub fn new(
        table: &'a mut Table,
        network: Option<&'a Network>,
        mut budget: Budget<'a>,
        seed: u64,
    ) -> Self {
        let mut selection = &Selection::PLAIN;
        if network.is_some() {
            selection = &Selection::WITH_NETWORK;
            budget.nodes_per_reading = NODES_PER_READING_WITH_NETWORK;
        }
        let killers = [Cell::NOWHERE; CELLS];
        Self { budget, table, network, selection, salt: 0, is_exhaustive: false, blur: 0, seed, killers }
    }

    /// The score of the move that led to `next`. A move that is unlikely to matter is first tried with
    /// the narrowest window and `reduction`.
    pub fn score_move(
        &mut self,
        next: &Board,
        (alpha, beta): Window,
        depth: i32,
        ply: i32,
        reduction: Option<i32>,
    ) -> Score {
        if let Some(reduction) = reduction {
            let narrow = (-alpha - 1, -alpha);
            let reduced = if self.is_exhaustive { depth } else { (depth - reduction).max(depth.min(0)) };
            let mut score = -self.score(next, narrow, reduced, ply + 1);
            if score > alpha && reduced < depth {
                score = -self.score(next, narrow, depth, ply + 1);
            }
            if score <= alpha || score >= beta {
                return score;
            }
        }
        -self.score(next, (-beta, -alpha), depth, ply + 1)
    }

    /// The move that it expects on `board`, if it has been there, or fours decide it.
    pub fn expected(&self, board: &Board) -> Option<Cell> {
        let by_fours = || {
            let within = |moves| {
                forcing::win(board, Means { moves, threes: 0 }, &mut Budget::of_nodes(NODES_FOR_FOURS))
            };
            Some((2..=LONGEST_RUN_OF_FOURS).find_map(within)?.first)
        };
        let remembered =
            || Some(self.table.get(board.key ^ self.salt)?.best).filter(|&best| board.empty.contains(best));
        // Where every defence loses, the search has kept none.
        let defence = || {
            board
                .has(!board.turn, Threat::DoubleFour)
                .then(|| board.defences().max_by_key(|&cell| board.appeal(cell)))?
        };
        let at_once = |mark| board.cells(mark, Threat::Win).next();
        at_once(board.turn).or(at_once(!board.turn)).or_else(by_fours).or_else(remembered).or_else(defence)
    }

    /// Means nothing once the budget is spent.
    fn score(&mut self, board: &Board, (alpha, beta): Window, depth: i32, ply: i32) -> Score {
        self.budget.count_node();
        if let Some(score) = self.plain_to_see(board, (alpha, beta), ply) {
            return score;
        }
        if let Some(block) = board.cells(!board.turn, Threat::Win).next() {
            return self.score_move(&board.after(block), (alpha, beta), depth, ply, None);
        }
        let is_threatened = board.has(!board.turn, Threat::DoubleFour);
        if depth <= 0 && !is_threatened || depth <= -OVERTIME {
            return self.win_by_fours(board, alpha, ply).unwrap_or_else(|| self.estimate(board));
        }

        let key = board.key ^ self.salt;
        let known = self.table.get(key);
        let is_narrow = alpha + 1 == beta;
        if let Some(entry) = known {
            let score = seen_later(entry.score.into(), -ply);
            let is_proof = entry.is_floor && is_win(score) || entry.is_ceiling && is_loss(score);
            let settles = entry.is_floor && score >= beta || entry.is_ceiling && score <= alpha;
            if settles && (is_proof || is_narrow && i32::from(entry.depth) >= depth) {
                return score;
            }
        }
        if let Some(score) = self.win_by_fours(board, alpha, ply) {
            return score;
        }
        let look = self.look(board);
        if is_narrow
            && !is_threatened
            && !self.is_exhaustive
            && !is_decided(beta)
            && let Some(score) = self.far_ahead(board, look.estimate, beta, depth, ply)
        {
            return score;
        }

        let remembered = known.map_or(Cell::NOWHERE, |entry| entry.best);
        let (score, best) = self.best_move(board, &look, (alpha, beta), depth, ply, remembered);
        if !self.budget.is_spent() {
            self.table.put(Entry {
                key,
                score: seen_later(score, ply) as i16,
                depth: depth as i8,
                best: if score > alpha { best } else { remembered },
                is_floor: score > alpha,
                is_ceiling: score < beta,
            });
        }
        score
    }

    /// The score, or a bound outside the window, where that takes no search.
    fn plain_to_see(&self, board: &Board, (alpha, beta): Window, ply: i32) -> Option<Score> {
        let (mover, blocks) = (board.turn, board.cells(!board.turn, Threat::Win).len());
        let (may_win, may_lose) = (board.has(mover, Threat::Alive), board.has(!mover, Threat::Alive));
        if board.has(mover, Threat::Win) {
            Some(win_in(1, ply))
        } else if blocks > 1 {
            Some(loss_in(1, ply))
        } else if blocks == 0 && board.has(mover, Threat::DoubleFour) {
            Some(win_in(2, ply))
        } else if win_in(2, ply) <= alpha {
            Some(alpha)
        } else if !may_win && (!may_lose || alpha >= 0) || !may_lose && beta <= 0 {
            Some(0)
        } else {
            (ply >= DEEPEST_PLY || self.budget.is_spent()).then(|| self.estimate(board))
        }
    }

    /// An estimate of at least `beta`, if the side to move hardly needs a move for it.
    fn far_ahead(
        &mut self,
        board: &Board,
        estimate: Score,
        beta: Score,
        depth: i32,
        ply: i32,
    ) -> Option<Score> {
        if estimate - self.selection.swing(depth) >= beta {
            return Some(estimate);
        }
        let (depth, mut passed) = (self.selection.depth_of_pass(depth, estimate - beta)?, board.clone());
        passed.pass(Cell::NOWHERE);
        (self.score_move(&passed, (beta - 1, beta), depth, ply, None) >= beta).then_some(beta)
    }

    fn best_move(
        &mut self,
        board: &Board,
        look: &Look,
        (mut alpha, beta): Window,
        depth: i32,
        ply: i32,
        remembered: Cell,
    ) -> (Score, Cell) {
        let (is_threatened, estimate) = (board.has(!board.turn, Threat::DoubleFour), look.estimate);
        let learned = self.network.zip(look.lines.as_ref());
        let (fours, killer) = (board.cells(board.turn, Threat::Four), self.killers[ply as usize]);
        let threats = fours | board.cells(board.turn, Threat::ThreeAndMore);
        let may_skip = !self.is_exhaustive && !is_threatened;
        // The far cells matter only if all the near ones lose.
        let stages = if is_threatened {
            [board.defences(), Cells::default()]
        } else {
            [board.near_cells(), board.live_cells() - board.near_cells()]
        };
        let (mut best, mut tried, mut most_appeal) = ((loss_in(2, ply), Cell::NOWHERE), 0, i32::MIN);
        for cells in stages {
            if may_skip && !is_loss(best.0) {
                break;
            }
            let moves = Moves::new(cells, |cell| {
                let appeal = board.appeal(cell)
                    + learned.map_or(0, |(network, lines)| network.appeal(board, lines, cell));
                most_appeal = most_appeal.max(appeal);
                appeal
                    + REMEMBERED_RANK * i32::from(cell == remembered)
                    + KILLER_RANK * i32::from(cell == killer)
            });
            for (cell, rank) in moves {
                if depth <= 0
                    && fours.contains(cell)
                    && !board.cells(!board.turn, Threat::Four).contains(cell)
                {
                    best.0 = best.0.max(DESPERATE);
                    continue;
                }
                let (gap, is_threat) = ((most_appeal - rank).max(0), threats.contains(cell));
                if may_skip && !is_loss(best.0) {
                    if tried >= self.selection.breadth(depth) || gap > self.selection.widest_gap(depth) {
                        return best;
                    } else if !is_threat && estimate + self.selection.quiet_gain(depth) <= alpha {
                        continue;
                    }
                }
                let next = board.after(cell);
                if is_threatened && !fours.contains(cell) && next.has(next.turn, Threat::DoubleFour) {
                    continue;
                }
                let next_depth = depth - i32::from(!is_threatened || depth <= 0 || fours.contains(cell));
                let reduction = (tried > 0)
                    .then(|| self.selection.reduction(depth, tried, gap, is_threat, estimate < alpha));
                let score = self.score_move(&next, (alpha, beta), next_depth, ply, reduction);
                tried += 1;
                if score > best.0 {
                    best = (score, cell);
                }
                alpha = alpha.max(score);
                if score >= beta || self.budget.is_spent() {
                    self.killers[ply as usize] = cell;
                    return best;
                }
            }
        }
        best
    }

    /// Only one that beats `alpha`.
    fn win_by_fours(&mut self, board: &Board, alpha: Score, ply: i32) -> Option<Score> {
        let means = Means { moves: moves_to_beat(alpha, ply).min(LONGEST_RUN_OF_FOURS), threes: 0 };
        forcing::win(board, means, &mut self.budget).map(|win| win_in(win.moves, ply))
    }

    pub fn estimate(&self, board: &Board) -> Score {
        self.look(board).estimate
    }

    #[inline(always)]
    fn look(&self, board: &Board) -> Look {
        let lines = self.network.map(|network| network.lines(board));
        let learned = self.network.zip(lines.as_ref()).map(|(network, lines)| network.estimate(board, lines));
        let from_minus_one_to_one = Score::from(scrambled(board.key ^ self.seed) as i16);
        let error = from_minus_one_to_one * self.blur / Score::from(i16::MAX);
        Look { estimate: learned.unwrap_or_else(|| board.estimate()) + error, lines }
    }
}
