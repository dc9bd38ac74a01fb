//! Lends `Variant` the rules of whichever game it holds, so that the code above it is compiled once.
//!
//! The classic game's own pages use `Classic` instead, to stay small.

use crate::{
    contract::{Grid, IllegalMove, Outcome, Rules},
    games::{Big, Variant},
    mark::Mark,
    shape::Shape,
};

/// A place on any variant's board, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place(u8);

impl Place {
    pub fn of<B: Grid>(board: B, place: B::Place) -> Self {
        Self(board.index_of(place) as u8)
    }

    /// As the game itself knows it.
    pub fn on<B: Grid>(self, board: B) -> B::Place {
        board.place_at(self.0.into())
    }
}

impl Variant {
    /// For the one game whose board can be chosen.
    pub fn shape(self) -> Option<Shape> {
        match self {
            Self::Big(big) => Some(big.shape()),
            _ => None,
        }
    }

    /// The game and its board in one word: `ultimate`, or `big-15-5` with the size and the line.
    pub fn setup(self) -> String {
        let numbers = self.shape().into_iter().flat_map(|shape| [shape.size(), shape.line()]);
        numbers.fold(self.id().into(), |setup: String, number| setup + "-" + &number.to_string())
    }

    /// The start of the game that `setup` names.
    pub fn from_setup(setup: &str) -> Option<Self> {
        let mut parts = setup.split('-');
        let id = parts.next()?;
        let game = Self::all().find(|game| game.id() == id)?;
        match (game.shape(), parts.next(), parts.next(), parts.next()) {
            (_, None, ..) => Some(game),
            (Some(_), Some(size), Some(line), None) => {
                Some(Big::new(Shape::new(size.parse().ok()?, Some(line.parse().ok()?))?).into())
            }
            _ => None,
        }
    }
}

impl Rules for Variant {
    type Board = Self;

    fn id(self) -> &'static str {
        with_game!(self, game => game.id())
    }

    fn restarted(self, opener: Mark) -> Self {
        with_game!(self, game => game.restarted(opener).into())
    }

    fn board(self) -> Self {
        self
    }

    fn turn(self) -> Mark {
        with_game!(self, game => game.turn())
    }

    fn outcome(self) -> Option<Outcome> {
        with_game!(self, game => game.outcome())
    }

    fn after(self, place: Place) -> Self {
        with_game!(self, game => game.after(place.on(game.board())).into())
    }

    fn check(self, place: Place) -> Result<(), IllegalMove> {
        with_game!(self, game => game.check(place.on(game.board())))
    }

    fn legal_moves(self) -> impl Iterator<Item = Place> {
        self.places().filter(move |&place| self.check(place).is_ok())
    }
}

impl Grid for Variant {
    type Place = Place;

    fn columns(self) -> usize {
        with_game!(self, game => game.board().columns())
    }

    fn place_at(self, index: usize) -> Place {
        Place((index % self.columns().pow(2)) as u8)
    }

    fn index_of(self, place: Place) -> usize {
        place.0.into()
    }

    fn mark_on(self, place: Place) -> Option<Mark> {
        with_game!(self, game => game.board().mark_on(place.on(game.board())))
    }

    fn lines(self) -> Vec<Vec<Place>> {
        fn lines_of(board: impl Grid) -> Vec<Vec<Place>> {
            let places = |line: Vec<_>| line.into_iter().map(|place| Place::of(board, place)).collect();
            board.lines().into_iter().map(places).collect()
        }
        with_game!(self, game => lines_of(game.board()))
    }

    fn move_name(self, place: Place) -> String {
        with_game!(self, game => game.board().move_name(place.on(game.board())))
    }

    fn place_named(self, name: &str) -> Option<Place> {
        with_game!(self, game => Some(Place::of(game.board(), game.board().place_named(name)?)))
    }

    fn name_length(self, text: &str) -> usize {
        with_game!(self, game => game.board().name_length(text))
    }
}
