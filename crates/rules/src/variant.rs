//! Lends `Variant` the rules of whichever game it holds, so that the code above it is compiled once.
//!
//! The classic game's own pages use `Classic` instead, to stay small.

use crate::{
    contract::{Grid, IllegalMove, Outcome, Rules},
    games::{Big, Variant},
    mark::Mark,
    piece::Piece,
    terms::Terms,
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
    /// The game and its terms in one word: `ultimate`, `gomoku-swap2`, or `big-15-5` with the size and the line.
    pub fn setup(self) -> String {
        let words = self.terms().into_iter().flat_map(Terms::words);
        words.fold(self.id().into(), |setup: String, word| setup + "-" + &word)
    }

    /// The start of the game that `setup` names.
    pub fn from_setup(setup: &str) -> Option<Self> {
        let words: Vec<_> = setup.splitn(4, '-').collect();
        let game = Self::all().find(|game| game.id() == words[0])?;
        if words.len() == 1 { Some(game) } else { Some(game.on_terms(game.terms()?.read(&words[1..])?)) }
    }

    /// Its start, for a round between people who owe each other nothing.
    pub fn at_its_fairest(self) -> Self {
        self.terms().map_or(self, |terms| self.on_terms(terms.fairest()))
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
        self.moves().filter(move |&place| self.check(place).is_ok())
    }

    fn piece_of(self, mark: Mark) -> Piece {
        with_game!(self, game => game.piece_of(mark))
    }

    fn move_number(self, count: usize) -> usize {
        with_game!(self, game => game.move_number(count))
    }

    fn terms(self) -> Option<Terms> {
        with_game!(self, game => game.terms())
    }

    fn on_terms(self, terms: Terms) -> Self {
        with_game!(self, game => game.on_terms(terms).into())
    }

    fn big_board(self) -> Option<Big> {
        with_game!(self, game => game.big_board())
    }
}

impl Grid for Variant {
    type Place = Place;

    fn columns(self) -> usize {
        with_game!(self, game => game.board().columns())
    }

    fn place_at(self, index: usize) -> Place {
        Place((index % (self.columns().pow(2) + self.choice_count())) as u8)
    }

    fn index_of(self, place: Place) -> usize {
        place.0.into()
    }

    fn mark_on(self, place: Place) -> Option<Mark> {
        with_game!(self, game => game.board().mark_on(place.on(game.board())))
    }

    fn piece_on(self, place: Place) -> Option<Piece> {
        with_game!(self, game => game.board().piece_on(place.on(game.board())))
    }

    fn choice_count(self) -> usize {
        with_game!(self, game => game.board().choice_count())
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
