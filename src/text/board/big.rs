//! The words of a big board.

use rules::{Big, Grid, Mark, Point};

use super::{
    names::{PlaceName, occupant},
    words::BoardWords,
};
use crate::text::{
    lists::{all_of, in_a_row},
    messages::t,
};

/// Each side's marks in `row`, or in every row.
fn marks_in(board: Big, row: Option<usize>) -> String {
    in_a_row(Mark::BOTH.map(|mark| {
        let is_held =
            |&point: &Point| board.mark_on(point) == Some(mark) && row.is_none_or(|row| row == point.row());
        let places = all_of(board.places().filter(is_held).map(|point| board.move_name(point)).collect());
        if places.is_empty() { places } else { t!(board_marks, mark, places) }
    }))
}

impl BoardWords for Big {
    fn place(self, point: Point) -> PlaceName {
        PlaceName::named(self.move_name(point))
    }

    fn label(self, point: Point) -> String {
        t!(big_cell, name = self.move_name(point), mark = occupant(self.mark_on(point)))
    }

    fn reading(self) -> String {
        let (marks, size) = (marks_in(self, None), self.columns());
        in_a_row([if marks.is_empty() { t!(big_empty, size) } else { t!(big_in_play, size) }, marks])
    }

    fn not_a_move(self, number: usize, name: &str, size: usize) -> String {
        t!(link_not_a_big_move, number, name, size)
    }

    fn part_reading(self, point: Point) -> String {
        let (marks, row) = (marks_in(self, Some(point.row())), point.row() + 1);
        in_a_row([if marks.is_empty() { t!(big_row_empty, row) } else { t!(big_row, row) }, marks])
    }
}
