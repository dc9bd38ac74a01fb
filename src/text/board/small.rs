//! The words of a 3×3 board.

use rules::{Board, Grid, Mark, Square};

use super::{
    names::{PlaceName, line_name, occupant},
    words::BoardWords,
};
use crate::text::{lists::all_of, messages::t};

impl BoardWords for Board {
    fn place(self, square: Square) -> PlaceName {
        PlaceName::of_square(square)
    }

    fn label(self, place: Square) -> String {
        t!(small_cell, name = self.move_name(place), place, mark = occupant(self.mark_on(place)))
    }

    fn reading(self) -> String {
        let on = |index| t!(occupant, mark = occupant(self.mark_on(self.place_at(index))));
        let row =
            |start: usize| t!(small_row, left = on(start), middle = on(start + 1), right = on(start + 2));
        t!(small_reading, top = row(0), middle = row(3), bottom = row(6))
    }

    fn not_a_move(self, _: usize, name: &str, _: usize) -> String {
        t!(link_not_a_square, name)
    }

    fn move_made(self, mark: Mark, place: Square) -> String {
        let lines = all_of(self.complete_lines().map(line_name).collect());
        if lines.is_empty() { t!(board_played, mark, place) } else { t!(small_completed, mark, place, lines) }
    }
}
