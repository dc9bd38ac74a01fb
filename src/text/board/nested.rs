//! The words of nine small boards.

use rules::{Grid, Outcome, Spot, Square, Ultimate};

use super::{
    names::{PlaceName, occupant},
    words::BoardWords,
};
use crate::text::{lists::in_a_row, messages::t};

/// Nothing while `board` is open.
pub fn fate(position: Ultimate, board: Square) -> String {
    let place = PlaceName::of_board(board);
    match position.small_board(board).outcome() {
        Some(Outcome::Win(mark)) => t!(nested_won, mark, place),
        Some(Outcome::Draw) => t!(nested_drawn, place),
        None => String::new(),
    }
}

impl BoardWords for Ultimate {
    fn place(self, Spot { board, square }: Spot) -> PlaceName {
        PlaceName::in_board(board, square)
    }

    fn label(self, spot: Spot) -> String {
        t!(
            nested_cell,
            name = self.move_name(spot),
            place = self.place(spot),
            mark = occupant(self.mark_on(spot))
        )
    }

    /// Eighty-one squares are too many to hear: the closed boards, and the one to play in.
    fn reading(self) -> String {
        let mut sentences: Vec<_> = self.closed_boards().into_iter().map(|board| fate(self, board)).collect();
        if sentences.is_empty() {
            sentences.push(t!(nested_none_won));
        }
        let playable = self.playable_boards();
        let only = playable.lowest().filter(|&board| playable == board.into());
        sentences.extend(only.map(|board| self.part_reading(Spot { board, square: Square::CENTER })));
        in_a_row(sentences)
    }

    fn not_a_move(self, number: usize, name: &str, _: usize) -> String {
        t!(link_not_a_nested_move, number, name)
    }

    fn part_reading(self, spot: Spot) -> String {
        in_a_row([
            t!(nested_heading, place = self.place(spot)),
            self.small_board(spot.board).reading(),
            fate(self, spot.board),
        ])
    }
}
