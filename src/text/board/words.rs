//! What every kind of board can say of itself.

use rules::{Grid, Mark, Square};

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

    /// Why nothing can be played on `place`, which `mark` holds.
    fn taken(self, mark: Mark, place: Self::Place) -> String {
        t!(refused_taken, mark, place = self.place(place))
    }

    /// For a list of moves: the name that the board's margin or its keys give it, where it has one.
    fn short_name(self, place: Self::Place) -> String {
        match self.columns() {
            _ if self.is_choice(place) => self.label(place),
            Square::PER_SIDE => self.place_name(place),
            _ => self.move_name(place),
        }
    }

    /// The part of the board that holds `place`, read out.
    fn part_reading(self, _place: Self::Place) -> String {
        self.reading()
    }
}
