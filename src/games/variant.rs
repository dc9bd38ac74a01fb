//! Lends `Variant` the descriptor of whichever game it holds.

use engine::Opponent;
use rules::{Mark, Place, Rules, Variant, with_game};

use super::about::{About, Described};
use crate::text::{
    board::{BoardWords, names::PlaceName},
    cast::Cast,
    words::{Cue, Words},
};

impl Described for Variant {
    fn about(self) -> About {
        with_game!(self, game => game.about())
    }
}

impl Words for Variant {
    fn name(self) -> String {
        with_game!(self, game => game.name())
    }

    fn name_with_board(self) -> String {
        with_game!(self, game => game.name_with_board())
    }

    fn twist(self) -> String {
        with_game!(self, game => game.twist())
    }

    fn aim(self) -> String {
        with_game!(self, game => game.aim())
    }

    fn note(self, cast: &Cast) -> String {
        with_game!(self, game => game.note(cast))
    }

    fn cause(self, cast: &Cast) -> String {
        with_game!(self, game => game.cause(cast))
    }

    fn cue(self, place: Place) -> Option<Cue> {
        with_game!(self, game => game.cue(place.on(game.board())))
    }

    fn side_effect(self, place: Place) -> String {
        with_game!(self, game => game.side_effect(place.on(game.board())))
    }

    fn describe(self, opponent: Opponent) -> String {
        with_game!(self, game => game.describe(opponent))
    }
}

impl BoardWords for Variant {
    fn place(self, place: Place) -> PlaceName {
        with_game!(self, game => game.board().place(place.on(game.board())))
    }

    fn reading(self) -> String {
        with_game!(self, game => game.board().reading())
    }

    fn part_reading(self, place: Place) -> String {
        with_game!(self, game => game.board().part_reading(place.on(game.board())))
    }

    fn move_made(self, mark: Mark, place: Place) -> String {
        with_game!(self, game => game.board().move_made(mark, place.on(game.board())))
    }

    fn taken(self, mark: Mark, place: Place) -> String {
        with_game!(self, game => game.board().taken(mark, place.on(game.board())))
    }

    fn not_a_move(self, number: usize, name: &str, size: usize) -> String {
        with_game!(self, game => game.board().not_a_move(number, name, size))
    }

    fn label(self, place: Place) -> String {
        with_game!(self, game => game.board().label(place.on(game.board())))
    }
}
