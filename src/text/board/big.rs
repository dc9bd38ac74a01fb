//! The words of a big board, with marks or with stones.

use rules::{Act, Big, Gomoku, Grid, Mark, Piece, Point};

use super::{
    names::{PlaceName, occupant},
    words::BoardWords,
};
use crate::text::{
    lists::{all_of, in_a_row},
    messages::t,
};

/// The names of the cells that hold `piece`, in the row of `place` or else in every row, as a list.
fn holding<B: Grid>(board: B, piece: Piece, place: Option<B::Place>) -> Option<String> {
    let row = |place| board.index_of(place) / board.columns();
    let is_held = |&cell: &B::Place| {
        board.piece_on(cell) == Some(piece) && place.is_none_or(|place| row(place) == row(cell))
    };
    Some(all_of(board.places().filter(is_held).map(|cell| board.move_name(cell)).collect()))
        .filter(|list| !list.is_empty())
}

fn marks(board: Big, place: Option<Point>) -> String {
    let of = |mark: Mark| holding(board, mark.into(), place).map(|places| t!(board_marks, mark, places));
    in_a_row(Mark::BOTH.map(|mark| of(mark).unwrap_or_default()))
}

pub fn stones(board: Gomoku, place: Option<Act>) -> String {
    let of =
        |stone: Piece| holding(board, stone, place).map(|places| t!(stones_of, stone = stone.id(), places));
    in_a_row([Piece::Black, Piece::White].map(|stone| of(stone).unwrap_or_default()))
}

fn whole(size: usize, pieces: String) -> String {
    in_a_row([if pieces.is_empty() { t!(big_empty, size) } else { t!(big_in_play, size) }, pieces])
}

/// `name` is that of any of its cells.
fn row(name: &str, pieces: String) -> String {
    let row = &name[1..];
    in_a_row([if pieces.is_empty() { t!(big_row_empty, row) } else { t!(big_row, row) }, pieces])
}

impl BoardWords for Big {
    fn place(self, point: Point) -> PlaceName {
        PlaceName::named(self.move_name(point))
    }

    fn label(self, point: Point) -> String {
        t!(big_cell, name = self.move_name(point), mark = occupant(self.mark_on(point)))
    }

    fn reading(self) -> String {
        whole(self.columns(), marks(self, None))
    }

    fn not_a_move(self, number: usize, name: &str, size: usize) -> String {
        t!(link_not_a_big_move, number, name, size)
    }

    fn part_reading(self, point: Point) -> String {
        row(&self.move_name(point), marks(self, Some(point)))
    }
}

impl BoardWords for Gomoku {
    fn place(self, act: Act) -> PlaceName {
        PlaceName::named(if self.is_choice(act) {
            t!(stones_choice, take = self.label(act))
        } else {
            self.move_name(act)
        })
    }

    fn label(self, act: Act) -> String {
        let name = self.move_name(act);
        match self.piece_on(act) {
            _ if self.is_choice(act) => t!(stones_take, stone = name),
            Some(stone) => t!(stones_cell, name, stone = stone.id()),
            None => t!(big_cell, name, mark = occupant(None)),
        }
    }

    fn reading(self) -> String {
        whole(self.columns(), stones(self, None))
    }

    fn not_a_move(self, number: usize, name: &str, size: usize) -> String {
        t!(link_not_a_big_move, number, name, size)
    }

    fn move_made(self, _: Mark, act: Act) -> String {
        match self.piece_on(act) {
            Some(stone) if self.swap().is_some() => {
                t!(stones_placed, stone = stone.id(), name = self.move_name(act))
            }
            Some(stone) => t!(board_played, mark = stone.id(), place = self.place(act)),
            None => t!(stones_chosen),
        }
    }

    fn taken(self, _: Mark, act: Act) -> String {
        t!(stones_taken, name = self.move_name(act), stone = self.piece_on(act).map_or("", Piece::id))
    }

    fn part_reading(self, act: Act) -> String {
        row(&self.move_name(act), stones(self, Some(act)))
    }
}
