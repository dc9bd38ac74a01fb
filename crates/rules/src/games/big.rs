//! Big boards: four or five in a row wins, and so does a longer line.

use std::iter::successors;

use crate::{
    contract::{Grid, Outcome, Rules},
    mark::Mark,
    shape::Shape,
    terms::Terms,
};

/// One step along a row, a column and the two diagonals, as rows and columns.
const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

/// A place on a big board. Both count from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    row: u8,
    column: u8,
}

impl Point {
    pub fn row(self) -> usize {
        self.row.into()
    }

    pub fn column(self) -> usize {
        self.column.into()
    }

    pub fn column_letter(self) -> char {
        (b'a' + self.column).into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Big {
    shape: Shape,
    /// Whether a longer line does not win, as among Gomoku's stones.
    is_exact: bool,
    /// For X and for O, each row's marks, with the left column as the lowest bit.
    rows: [[u16; Shape::LARGEST]; 2],
    played: u8,
    turn: Mark,
    /// The move that completed a line.
    decisive: Option<Point>,
}

impl Big {
    pub fn new(shape: Shape) -> Self {
        Self { shape, ..Self::default() }
    }

    /// The largest board, on which only exactly five win.
    pub fn exact() -> Self {
        Self { is_exact: true, ..Self::new(Shape::usual(Shape::LARGEST as u8)) }
    }

    pub fn is_exact(self) -> bool {
        self.is_exact
    }

    /// How many marks are on it.
    pub fn played(self) -> usize {
        self.played.into()
    }

    /// Whether an unbroken line of that `length` wins.
    pub fn wins_with(self, length: usize) -> bool {
        length == self.shape.line() || (length > self.shape.line() && !self.is_exact)
    }

    /// The length of the longest unbroken line of `mark` through `point`, which counts as its own.
    pub fn longest_line(self, point: Point, mark: Mark) -> usize {
        self.lengths(point, mark).max().unwrap_or(1)
    }

    pub fn shape(self) -> Shape {
        self.shape
    }

    pub fn point(self, row: usize, column: usize) -> Option<Point> {
        (row.max(column) < self.shape.size()).then_some(Point { row: row as u8, column: column as u8 })
    }

    /// The empty points on which `mark` would complete a line.
    pub fn threats(self, mark: Mark) -> impl Iterator<Item = Point> {
        self.places()
            .filter(move |&point| self.mark_on(point).is_none() && self.completes_a_line(point, mark))
    }

    fn holds(&self, point: Point, mark: Mark) -> bool {
        self.rows[mark as usize][point.row()] >> point.column & 1 == 1
    }

    /// The unbroken run of `mark` that leads away from `point`.
    fn run(&self, point: Point, (down, right): (i8, i8), mark: Mark) -> impl Iterator<Item = Point> {
        let step = move |from: &Point| {
            let (row, column) = (from.row.checked_add_signed(down)?, from.column.checked_add_signed(right)?);
            let next = Point { row, column };
            (next.row() < self.shape.size() && self.holds(next, mark)).then_some(next)
        };
        successors(step(&point), step)
    }

    fn lengths(&self, point: Point, mark: Mark) -> impl Iterator<Item = usize> {
        DIRECTIONS.into_iter().map(move |(down, right)| {
            1 + self.run(point, (down, right), mark).chain(self.run(point, (-down, -right), mark)).count()
        })
    }

    fn completes_a_line(&self, point: Point, mark: Mark) -> bool {
        self.lengths(point, mark).any(|length| self.wins_with(length))
    }
}

impl Rules for Big {
    type Board = Self;

    fn id(self) -> &'static str {
        "big"
    }

    fn restarted(self, opener: Mark) -> Self {
        Self { turn: opener, is_exact: self.is_exact, ..Self::new(self.shape) }
    }

    fn board(self) -> Self {
        self
    }

    fn turn(self) -> Mark {
        self.turn
    }

    fn outcome(self) -> Option<Outcome> {
        let is_full = usize::from(self.played) == self.shape.size().pow(2);
        self.decisive.map(|_| Outcome::Win(!self.turn)).or(is_full.then_some(Outcome::Draw))
    }

    fn after(mut self, point: Point) -> Self {
        self.rows[self.turn as usize][point.row()] |= 1 << point.column;
        let decisive = self.completes_a_line(point, self.turn).then_some(point);
        Self { played: self.played + 1, turn: !self.turn, decisive, ..self }
    }

    fn terms(self) -> Option<Terms> {
        Some(Terms::Board(self.shape))
    }

    fn on_terms(self, terms: Terms) -> Self {
        if let Terms::Board(shape) = terms { Self::new(shape) } else { self }
    }

    fn big_board(self) -> Option<Big> {
        Some(self)
    }
}

impl Grid for Big {
    type Place = Point;

    fn columns(self) -> usize {
        self.shape.size()
    }

    fn place_at(self, index: usize) -> Point {
        let size = self.shape.size();
        Point { row: (index / size % size) as u8, column: (index % size) as u8 }
    }

    fn index_of(self, point: Point) -> usize {
        point.row() * self.shape.size() + point.column()
    }

    fn mark_on(self, point: Point) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.holds(point, mark))
    }

    fn lines(self) -> Vec<Vec<Point>> {
        let Some(point) = self.decisive else { return Vec::new() };
        let line = |(down, right): (i8, i8)| {
            let start = self.run(point, (-down, -right), !self.turn).last().unwrap_or(point);
            [start].into_iter().chain(self.run(start, (down, right), !self.turn)).collect::<Vec<_>>()
        };
        DIRECTIONS.into_iter().map(line).filter(|line| self.wins_with(line.len())).collect()
    }

    fn move_name(self, point: Point) -> String {
        String::from(point.column_letter()) + &(point.row + 1).to_string()
    }

    fn place_named(self, name: &str) -> Option<Point> {
        let (letter, number) = name.split_at_checked(1)?;
        let row = number.parse::<usize>().ok().filter(|_| !number.starts_with('+'))?.checked_sub(1)?;
        self.point(row, letter.as_bytes()[0].checked_sub(b'a')?.into())
    }

    fn name_length(self, text: &str) -> usize {
        1 + text.chars().skip(1).take_while(char::is_ascii_digit).count()
    }
}
