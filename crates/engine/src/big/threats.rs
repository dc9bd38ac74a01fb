//! Decides whether there is a win by fours and open threes alone. Unlike `forcing`, it misses none, so it can judge a puzzle.

use std::{collections::HashMap, sync::LazyLock};

use rules::{Big, Point};

use super::{
    board::{Board, Lore},
    cells::Cell,
    crossing::Threat,
};

/// It needs the patterns' threats, and no weights.
static LORE: LazyLock<Lore> = LazyLock::new(|| Lore::new(&[]));

/// `moves` always counts the winner's, and a block that they are forced to make is one of them.
pub struct Threats {
    position: Big,
    board: Board<'static>,
    /// By a position's key and the moves that were allowed: whether its side to move wins.
    known: HashMap<(u64, usize), bool>,
    most_known: usize,
}

impl Threats {
    pub fn new(position: Big) -> Self {
        Self { position, board: Board::new(position, &LORE), known: HashMap::new(), most_known: usize::MAX }
    }

    /// The moves of the quickest win up to `longest`, unless finding that out takes more than so many `positions`.
    pub fn quickest_win(mut self, longest: usize, positions: usize) -> Option<usize> {
        self.most_known = positions;
        (1..=longest).find(|&moves| self.wins_within(moves)).filter(|_| self.known.len() < positions)
    }

    pub fn wins_within(&mut self, moves: usize) -> bool {
        self.wins(&self.board.clone(), moves)
    }

    /// Every four and open three of the side to move, or else the block that it must make.
    pub fn attacks(&self) -> Vec<Point> {
        attacks(&self.board).into_iter().map(|cell| cell.point(self.position)).collect()
    }

    /// Whether the side to move has no defence, even if nothing is threatened yet.
    pub fn is_lost_within(&mut self, moves: usize) -> bool {
        let (board, mut passed) = (self.board.clone(), self.board.clone());
        if board.has(!board.turn, Threat::Win) || board.has(!board.turn, Threat::DoubleFour) {
            return self.loses(&board, moves);
        }
        passed.pass(Cell::NOWHERE);
        // The other side's own attacks are the likeliest defences.
        let mut defences = attacks(&passed).into_iter().chain(board.empty);
        !board.has(board.turn, Threat::Win)
            && self.wins(&passed, moves)
            && defences.all(|cell| self.wins(&board.after(cell), moves))
    }

    fn wins(&mut self, board: &Board, moves: usize) -> bool {
        let blocks = board.cells(!board.turn, Threat::Win).len();
        if board.has(board.turn, Threat::Win) {
            return moves >= 1;
        } else if blocks == 0 && board.has(board.turn, Threat::DoubleFour) {
            return moves >= 2;
        } else if blocks > 1 || moves < 3 - blocks as usize || self.known.len() >= self.most_known {
            return false;
        } else if let Some(&wins) = self.known.get(&(board.key, moves)) {
            return wins;
        }
        let wins = attacks(board).into_iter().any(|cell| self.loses(&board.after(cell), moves - 1));
        self.known.insert((board.key, moves), wins);
        wins
    }

    /// Only to what is threatened already.
    fn loses(&mut self, board: &Board, moves: usize) -> bool {
        let attacker = !board.turn;
        match board.cells(attacker, Threat::Win).next() {
            _ if board.has(board.turn, Threat::Win) => false,
            Some(block) => self.wins(&board.after(block), moves),
            None => {
                board.has(attacker, Threat::DoubleFour)
                    && moves >= 2
                    && board.defences().all(|cell| self.wins(&board.after(cell), moves))
            }
        }
    }
}

/// The fours come first, as they are the quickest to decide.
fn attacks(board: &Board) -> Vec<Cell> {
    let (wins, blocks) = (board.cells(board.turn, Threat::Win), board.cells(!board.turn, Threat::Win));
    if !wins.is_empty() || !blocks.is_empty() {
        return if wins.is_empty() { blocks } else { wins }.collect();
    }
    let fours = board.cells(board.turn, Threat::Four);
    fours
        .chain((board.cells(board.turn, Threat::Near) - fours).filter(|&cell| board.threatens_on(cell)))
        .collect()
}
