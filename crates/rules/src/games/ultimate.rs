//! Ultimate: nine small boards, where the square that you play names the board for the reply.

use crate::{
    board::Board,
    contract::{Grid, IllegalMove, Outcome, Rules},
    line::Line,
    mark::Mark,
    square::{Square, Squares},
};

const SIDE: usize = Square::PER_SIDE;

/// A square of one small board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub board: Square,
    pub square: Square,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ultimate {
    boards: [Board; Square::COUNT],
    /// Each won board, as its winner's mark.
    won: Board,
    /// The boards that are won or full.
    closed: Squares,
    /// The square of the last move.
    sent_to: Option<Square>,
    turn: Mark,
}

impl Ultimate {
    pub fn small_board(self, board: Square) -> Board {
        self.boards[board.index()]
    }

    /// The large board, on which each won board is its winner's mark.
    pub fn won_boards(self) -> Board {
        self.won
    }

    pub fn closed_boards(self) -> Squares {
        self.closed
    }

    /// The boards in which one more mark would win the round for `mark`.
    pub fn threats(self, mark: Mark) -> Squares {
        (self.won.threats(mark) - self.closed)
            .filter(|board| !self.small_board(board).threats(mark).is_empty())
    }

    /// The boards in which the side to move may play.
    pub fn playable_boards(self) -> Squares {
        match self.outcome() {
            Some(_) => Squares::NONE,
            None => (self.sent_to.map_or(Squares::NONE, Squares::from) - self.closed)
                .or(Squares::ALL - self.closed),
        }
    }
}

impl Rules for Ultimate {
    type Board = Self;

    fn id(self) -> &'static str {
        "ultimate"
    }

    fn restarted(self, opener: Mark) -> Self {
        Self { turn: opener, ..Self::default() }
    }

    fn board(self) -> Self {
        self
    }

    fn turn(self) -> Mark {
        self.turn
    }

    fn outcome(self) -> Option<Outcome> {
        self.won.outcome().or((self.closed == Squares::ALL).then_some(Outcome::Draw))
    }

    fn after(mut self, Spot { board, square }: Spot) -> Self {
        let small = self.small_board(board).with(square, self.turn);
        self.boards[board.index()] = small;
        if let Some(outcome) = small.outcome() {
            self.closed = self.closed | board.into();
            if let Outcome::Win(winner) = outcome {
                self.won = self.won.with(board, winner);
            }
        }
        Self { sent_to: Some(square), turn: !self.turn, ..self }
    }

    fn check(self, spot: Spot) -> Result<(), IllegalMove> {
        let playable = self.playable_boards();
        match playable.lowest() {
            None => Err(IllegalMove::RoundOver),
            Some(_) if playable.contains(spot.board) => {
                self.mark_on(spot).map(IllegalMove::Taken).map_or(Ok(()), Err)
            }
            Some(only) if playable.len() == 1 => Err(IllegalMove::MustPlayIn(self.turn, only)),
            Some(_) => Err(IllegalMove::Closed(spot.board)),
        }
    }

    fn legal_moves(self) -> impl Iterator<Item = Spot> {
        self.playable_boards().into_iter().flat_map(move |board| {
            self.small_board(board).empty_squares().into_iter().map(move |square| Spot { board, square })
        })
    }
}

impl Grid for Ultimate {
    type Place = Spot;

    fn columns(self) -> usize {
        SIDE * SIDE
    }

    fn place_at(self, index: usize) -> Spot {
        let (row, column) = (index / self.columns(), index % self.columns());
        Spot {
            board: Square::wrapping(row / SIDE * SIDE + column / SIDE),
            square: Square::wrapping(row % SIDE * SIDE + column % SIDE),
        }
    }

    fn index_of(self, Spot { board, square }: Spot) -> usize {
        (board.row() * SIDE + square.row()) * self.columns() + board.column() * SIDE + square.column()
    }

    fn mark_on(self, spot: Spot) -> Option<Mark> {
        self.small_board(spot.board).mark_on(spot.square)
    }

    /// A line of boards runs through the middle of each.
    fn lines(self) -> Vec<Vec<Spot>> {
        let through_the_middles = |line: Line| {
            let boards: Vec<_> = line.squares().into_iter().collect();
            let parallel =
                |along: &Square| Square::wrapping(Square::CENTER.index() + along.index() - boards[1].index());
            let spots = |&board| boards.iter().map(parallel).map(move |square| Spot { board, square });
            boards.iter().flat_map(spots).collect()
        };
        self.won.complete_lines().map(through_the_middles).collect()
    }

    fn move_name(self, spot: Spot) -> String {
        String::from_iter([spot.board.digit(), spot.square.digit()])
    }

    fn place_named(self, name: &str) -> Option<Spot> {
        let &[board, square] = name.as_bytes() else { return None };
        Some(Spot { board: Square::from_digit(board.into())?, square: Square::from_digit(square.into())? })
    }

    fn name_length(self, _: &str) -> usize {
        2
    }
}
