//! A board as plain cells, which is all that its views know of a game.

use rules::{Classic, Grid, Move, Piece, Rules, Square};

use crate::text::{
    board::BoardWords,
    messages::t,
    words::{Cue, Words},
};

#[derive(Clone, PartialEq)]
pub struct Cell {
    /// The name of the move that plays it.
    pub name: String,
    /// What a screen reader calls it.
    pub label: String,
    pub piece: Option<Piece>,
    /// Whether choosing it does something.
    pub enabled: bool,
    /// A class that sets it apart, or none.
    pub look: &'static str,
}

#[derive(Clone, PartialEq)]
pub struct Cells {
    pub columns: usize,
    /// Whether its pieces are stones, and not marks.
    pub has_stones: bool,
    /// Row by row, and then one for each choice that the game has.
    pub cells: Vec<Cell>,
    /// The cells of each complete line, from one end to the other.
    pub lines: Vec<Vec<usize>>,
}

impl Cells {
    pub const HIGHLIGHTED: &str = "highlighted";
    /// The move that lost a round, and a square that would have done better.
    pub const LOST: &str = "lost";
    pub const HELD: &str = "held";
    /// A move that the server has yet to accept.
    pub const PENDING: &'static str = "pending";

    pub fn hint() -> Cue {
        Cue { look: Self::HIGHLIGHTED, remark: t!(cell_hint) }
    }

    /// For either square of a fork that the side to move faces.
    pub fn threat(position: Classic, square: Square) -> Option<Cue> {
        let is_one =
            position.outcome().is_none() && position.is_forked() && position.blocks().contains(square);
        is_one.then(|| Cue { look: ["by-x", "by-o"][(!position.turn()) as usize], remark: t!(cell_threat) })
    }

    /// The marks alone, with nothing enabled.
    pub fn of_board<B: BoardWords>(board: B) -> Self {
        let cell = |place| Cell {
            name: board.move_name(place),
            label: board.label(place),
            piece: board.piece_on(place),
            enabled: false,
            look: "",
        };
        let indexes = |line: Vec<_>| line.into_iter().map(|place| board.index_of(place)).collect();
        let lines = board.lines().into_iter().map(indexes).collect();
        Self { columns: board.columns(), has_stones: false, cells: board.moves().map(cell).collect(), lines }
    }

    /// The game's own cues come first, and then the page's.
    pub fn of<G: Words>(
        position: G,
        enabled: impl Fn(Move<G>) -> bool,
        cue: impl Fn(Move<G>) -> Option<Cue>,
    ) -> Self {
        let has_stones = position.piece_of(position.turn()).is_stone();
        let mut board = Self { has_stones, ..Self::of_board(position.board()) };
        for (cell, place) in board.cells.iter_mut().zip(position.board().moves()) {
            cell.enabled = enabled(place);
            [position.cue(place), cue(place)].into_iter().flatten().for_each(|cue| cell.set_apart(cue));
        }
        board
    }

    pub fn is_in_a_line(&self, index: usize) -> bool {
        self.lines.iter().any(|line| line.contains(&index))
    }
}

impl Cell {
    pub fn set_apart(&mut self, Cue { look, remark }: Cue) {
        self.look = look;
        self.remark(&remark);
    }

    pub fn remark(&mut self, remark: &str) {
        self.label = t!(cell_remark, cell = self.label, remark);
    }
}
