//! The ids by which messages know the two sides. With stones, the page never says X or O.

use rules::{Mark, Piece, Rules};

use super::messages::{argument::isolated, t};

/// What `mark` is in `position`: its letter, its color, or until it has one its seat.
pub fn side(position: impl Rules, mark: Mark) -> &'static str {
    match position.piece_of(mark) {
        color @ (Piece::Black | Piece::White) => color.id(),
        _ => seat(position, mark),
    }
}

/// What `mark` is in every round of `game`, as a color is not.
pub fn seat(game: impl Rules, mark: Mark) -> &'static str {
    if game.piece_of(mark).is_stone() { ["first", "second"][mark as usize] } else { mark.letter() }
}

/// One of those ids, where a message takes a player's name. It knows the letters as they are.
pub fn as_name(mark: &'static str) -> String {
    if mark.len() == 1 { mark.into() } else { t!(side, mark) }
}

/// The `name` that a match has for `mark`, which is its letter unless one was given.
pub fn match_name(game: impl Rules, name: &str, mark: Mark) -> String {
    if name == mark.letter() { isolated(&as_name(seat(game, mark))) } else { isolated(name) }
}

/// The score of two people, in words.
pub fn tally(game: impl Rules, [x, draws, o]: [u32; 3]) -> String {
    if game.piece_of(Mark::X).is_stone() {
        t!(stones_tally, x, o, draws)
    } else {
        t!(play_tally, x, o, draws)
    }
}

/// The label of the count on a card. A seat's name would not fit.
pub fn wins(game: impl Rules, mark: Mark) -> String {
    if game.piece_of(mark).is_stone() { t!(match_wins) } else { t!(score_wins, mark) }
}
