//! What is shown and spoken.

use super::*;
use crate::game::words::{announcement, headline, note, square_label, whole_board};

fn said(moves: &str, digit: u32) -> String {
    let (game, event) = Game::linked(round(moves), FRIENDS).apply(Action::Play(square(digit)), &mut dice(0));
    format!("{} {}", announcement(event, game), headline(game))
}

#[test]
fn each_move_is_announced_with_any_winning_lines() {
    assert_eq!(said("5", 1), "O played top left. X’s turn.");
    assert_eq!(said("1425", 3), "X played top right, completing the top row. X wins!");
    assert_eq!(
        said("12345768", 9),
        "X played bottom right, completing the right column and the diagonal from top left. X wins!"
    );
    assert_eq!(said("12354687", 9), "X played bottom right. It’s a draw.");
}

#[test]
fn a_refused_move_says_why() {
    assert_eq!(said("5", 5), "Center is taken by X. O’s turn.");
    assert_eq!(said("14253", 6), "The round is over. X wins!");
}

#[test]
fn against_the_computer_the_player_is_you() {
    let as_o = Players { you: Mark::O, ..Players::default() };
    assert_eq!(headline(Game::default()), "Your turn.");
    assert_eq!(headline(Game::new(as_o)), "Computer’s turn.");
    assert_eq!(note(Game::new(as_o)), "You are O, against Sharp.");
    assert_eq!(headline(Game::linked(round("14253"), as_o)), "Computer wins.");
    assert_eq!(headline(Game::linked(round("14253"), Players::default())), "You win!");
}

#[test]
fn squares_are_named_by_digit_place_and_mark() {
    let board = round("1").position().board();
    assert_eq!(square_label(board, square(1)), "1, top left, X");
    assert_eq!(square_label(board, square(5)), "5, center, empty");
}

#[test]
fn the_board_is_read_row_by_row() {
    assert_eq!(
        whole_board(round("159").position().board()),
        "Top row: X, empty, empty. Middle row: empty, O, empty. Bottom row: empty, empty, X."
    );
}
