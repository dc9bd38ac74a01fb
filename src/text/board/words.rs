//! What every kind of board can say of itself.

use rules::{Grid, Mark};

use super::names::PlaceName;
use crate::text::messages::t;

pub trait BoardWords: Grid {
    /// For a message to word.
    fn place(self, place: Self::Place) -> PlaceName;
    /// A cell's accessible name: "1, top left, X".
    fn label(self, place: Self::Place) -> String;
    /// "Top row: X, empty, O. Middle row: …"
    fn reading(self) -> String;
    /// Why `name`, which is move `number` of a link on a board of that `size`, is no move.
    fn not_a_move(self, number: usize, name: &str, size: usize) -> String;

    /// "top left"
    fn place_name(self, place: Self::Place) -> String {
        t!(place, place = self.place(place))
    }

    /// The move that has just put `mark` on `place`, with any lines that it completed.
    fn move_made(self, mark: Mark, place: Self::Place) -> String {
        t!(board_played, mark, place = self.place(place))
    }

    /// The part of the board that holds `place`, read out.
    fn part_reading(self, _place: Self::Place) -> String {
        self.reading()
    }
}
