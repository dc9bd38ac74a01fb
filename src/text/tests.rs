//! What is shown and spoken.

use engine::classic::{Hint, Review};
use reference::{round, square};
use rules::{Classic, Grid, Mark, Round, Rules};

use super::{
    board::BoardWords,
    cast::Cast,
    play::table::{announcement, headline, note, reading},
    review::advice,
    words::Words,
};
use crate::state::{
    conventions::Conventions,
    play::{
        matches::Match,
        players::Players,
        table::{Action, Table},
    },
    tests::support::{FRIENDS, variant},
};

/// What is spoken, and the note, when two players go on from `round` with the move `name`.
fn said_after<G: Words + Conventions>(round: Round<G>, name: &str) -> (String, String) {
    let mut table = Table::linked(round, FRIENDS);
    let event =
        table.apply(Action::Play(round.position().board().place_named(name).unwrap()), Default::default());
    (
        format!("{} {}", announcement(event, table.round()), headline(table.position(), None)),
        note(&table, &Cast::of(Classic::default()), true),
    )
}

fn said(moves: &str, digit: u32) -> String {
    said_after(round(moves), &digit.to_string()).0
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
    assert_eq!(
        note(&Table::new(Classic::default(), as_o), &Cast::against(Classic::default(), Some(Mark::X)), true),
        "You are O, against Sharp."
    );
    for (moves, computer, expected) in [
        ("", Mark::O, "Your turn."),
        ("", Mark::X, "Computer’s turn."),
        ("14253", Mark::X, "Computer wins."),
        ("14253", Mark::O, "You win!"),
    ] {
        assert_eq!(headline(round(moves).position(), Some(computer)), expected);
    }
}

#[test]
fn vanishing_says_which_mark_has_gone_and_which_goes_next() {
    let (spoken, note) = said_after(variant("vanishing", "152469"), "3");
    assert_eq!(spoken, "X played top right. X on top left has gone. O’s turn.");
    assert_eq!(note, "O on center is about to go.");
    assert_eq!(
        said_after(variant("vanishing", "123456871234568712345"), "6").1,
        "The same position came up three times."
    );
}

#[test]
fn reverse_says_that_the_line_lost() {
    let (spoken, note) = said_after(variant("reverse", "1425"), "3");
    assert_eq!(spoken, "X played top right, completing the top row. O wins!");
    assert_eq!(note, "Well played! X made three in a row, and that loses.");
}

#[test]
fn ultimate_says_where_a_move_went_where_to_reply_and_what_it_won_or_threatens() {
    let (spoken, note) = said_after(variant("ultimate", "37-73-35-53"), "33");
    assert_eq!(spoken, "X played top right in the top right board. X has won the top right board. O’s turn.");
    assert_eq!(note, "O may play in any open board.");
    let late = variant("ultimate", "67-72-21-15-57-74-47-76-64-49-94-46-68-85-55-54-41-16-61-19-99-95");
    let (spoken, note) = said_after(late, "53");
    assert!(
        spoken
            .ends_with("X has won the center board. X threatens to win in the middle left board. O’s turn."),
        "{spoken}"
    );
    assert_eq!(note, "O must play in the top right board.");
    assert!(said_after(late, "11").0.starts_with("The last move sent X to the center board."));
    assert_eq!(late.position().label(late.position().place_at(32)), "53, center board, top right, empty");
}

#[test]
fn a_big_board_says_threats_and_reads_a_row_by_its_marks() {
    let round = variant("big-10-5", "c3-a1-d3-h3-e3-j10");
    assert_eq!(said_after(round, "f3").0, "X played f3. X threatens to win at b3 or g3. O’s turn.");
    let row = |index| round.position().part_reading(round.position().place_at(index));
    assert_eq!([row(20), row(30)], ["Row 3. X has c3, d3 and e3. O has h3.", "Row 4 is empty."]);
    assert_eq!(reading(round.position()), "10 by 10. X has c3, d3 and e3. O has a1, h3 and j10.");
}

#[test]
fn squares_are_named_by_digit_place_and_mark() {
    let board = round("1").position().board();
    assert_eq!(board.label(square(1)), "1, top left, X");
    assert_eq!(board.label(square(5)), "5, center, empty");
}

#[test]
fn the_board_is_read_row_by_row() {
    assert_eq!(
        reading(round("159").position()),
        "Top row: X, empty, empty. Middle row: empty, O, empty. Bottom row: empty, empty, X."
    );
}

#[test]
fn reviews_read_well() {
    for (moves, computer, expected) in [
        ("123548", None, "Move 5: X played middle left and missed a block. Bottom middle would have drawn."),
        ("1593748", None, "Move 4: O played top right and allowed a fork. Any edge would have drawn."),
        (
            "1593748",
            Some(Mark::X),
            "Move 4: you played top right and allowed a fork. Any edge would have drawn.",
        ),
        ("1593748", Some(Mark::O), "Move 4: the computer played top right and allowed a fork."),
        ("513746289", None, "Nobody went wrong. That was perfect play."),
        (
            "512864937",
            Some(Mark::O),
            "Move 7: you played bottom right and missed a block. The computer let you off.",
        ),
    ] {
        let game = round(moves);
        assert_eq!(
            advice::review(
                Review::of(game, computer).unwrap(),
                game,
                &Cast::against(Classic::default(), computer)
            ),
            expected,
            "{moves}"
        );
    }
}

#[test]
fn hints_read_well() {
    for (moves, expected) in [
        ("1425", "Top right wins: it makes three in a row."),
        ("152", "Top right blocks X’s line."),
        ("159", "Top middle stops X from making a fork."),
        ("1", "Play center and you can still get a draw."),
        ("", "Play center and you can still get a draw."),
        ("1238", "Center blocks O’s line, and makes a fork: two ways to win at once."),
        ("15937", "Every move loses to X’s fork: middle left blocks only one line."),
        ("125", "You lose if X plays well, but bottom right lasts longest."),
    ] {
        let position = round(moves).position();
        assert_eq!(advice::hint(Hint::for_position(position).unwrap(), position), expected);
    }
}

#[test]
fn a_win_is_praised_first_and_a_match_is_told_by_its_names() {
    let cast = Cast::of_match(Classic::default(), &Match::new(2, ["Ada".into(), "Ben".into()]));
    assert_eq!(
        note(&Table::linked(round("1593748"), FRIENDS), &cast, true),
        "Well played! Move 4: \u{2068}Ben\u{2069} played top right and allowed a fork. Any edge would have drawn."
    );
    let lost = note(
        &Table::linked(round("1593748"), Players { you: Mark::O, ..Players::default() }),
        &Cast::against(Classic::default(), Some(Mark::X)),
        false,
    );
    assert!(lost.starts_with("Move 4: you played"), "{lost}");
}

#[test]
fn sentences_and_lists_are_joined_as_each_language_joins_them() {
    use super::{
        lists::{all_of, any_of, in_a_row},
        messages::language,
    };
    let two = |first: &str, last: &str| vec![first.to_owned(), last.to_owned()];
    assert_eq!(language::split("/zh/").0.write(|| in_a_row(two("一。", "二。"))), "一。二。");
    let lists = || {
        [all_of(two("h8", "i9")), all_of(two("i9", "h8")), any_of(two("h8", "o9")), any_of(two("h8", "i9"))]
    };
    assert_eq!(language::split("/es/").0.write(lists), ["h8 e i9", "i9 y h8", "h8 u o9", "h8 o i9"]);
}
