//! The ids by which messages know places, lines and what is on a square.

use rules::{Line, Mark, Square};

use crate::text::messages::{
    argument::{Arg, Argument, PlaceArgs},
    t,
};

const SQUARES: [&str; Square::COUNT] = [
    "top-left",
    "top-middle",
    "top-right",
    "middle-left",
    "center",
    "middle-right",
    "bottom-left",
    "bottom-middle",
    "bottom-right",
];
const LINES: [&str; 8] = [
    "top-row",
    "middle-row",
    "bottom-row",
    "left-column",
    "middle-column",
    "right-column",
    "falling",
    "rising",
];

pub struct PlaceName {
    board: &'static str,
    square: &'static str,
    name: String,
}

impl PlaceName {
    pub fn of_square(square: Square) -> Self {
        Self { board: "none", square: square_id(square), name: String::new() }
    }

    /// One of nine small boards.
    pub fn of_board(board: Square) -> Self {
        Self::in_board(board, Square::CENTER)
    }

    pub fn in_board(board: Square, square: Square) -> Self {
        Self { board: square_id(board), ..Self::of_square(square) }
    }

    /// Like `h8`.
    pub fn named(name: String) -> Self {
        Self { board: "named", square: "", name }
    }
}

impl<'a> Argument<'a, PlaceArgs<'a>> for PlaceName {
    fn argument(&'a self) -> PlaceArgs<'a> {
        PlaceArgs {
            board: Arg::Text(self.board),
            name: Arg::Text(&self.name),
            square: Arg::Text(self.square),
        }
    }
}

impl<'a> Argument<'a, PlaceArgs<'a>> for Square {
    fn argument(&'a self) -> PlaceArgs<'a> {
        PlaceArgs { board: Arg::Text("none"), name: Arg::Text(""), square: Arg::Text(square_id(*self)) }
    }
}

pub fn square_id(square: Square) -> &'static str {
    SQUARES[square.index()]
}

#[cfg(not(target_arch = "wasm32"))]
pub fn square_name(place: Square) -> String {
    t!(square, place)
}

#[cfg(not(target_arch = "wasm32"))]
pub fn square_names(squares: rules::Squares) -> Vec<String> {
    squares.into_iter().map(square_name).collect()
}

pub fn line_id(line: Line) -> &'static str {
    Line::ALL.iter().zip(LINES).find(|(each, _)| **each == line).map_or("", |(_, id)| id)
}

pub fn line_name(line: Line) -> String {
    t!(line, line = line_id(line))
}

pub fn occupant(mark: Option<Mark>) -> &'static str {
    mark.map_or("empty", Mark::letter)
}
