//! Gomoku's own rules: exactly five, its names, and Swap2.

use rules::{
    Gomoku, Grid, IllegalMove,
    Mark::{self, O, X},
    Opening, Outcome, Piece, Round, Rules, Variant,
};

fn after(opening: Opening, opener: Mark, moves: &str) -> Round<Gomoku> {
    Round::of(Gomoku::new(opening), opener).replay(moves.split_whitespace()).unwrap()
}

#[test]
fn exactly_five_wins_for_either_color_and_more_does_not() {
    for (moves, outcome) in [
        ("a1 a2 b1 b2 c1 c2 d1 d2 e1", Some(Outcome::Win(X))),
        ("o1 a2 b1 b2 c1 c2 d1 d2 h8 e2", Some(Outcome::Win(O))),
        ("a1 a3 b1 b3 c1 c3 e1 e5 f1 f5 d1", None),
        ("h8 a1 h10 b1 j8 c1 j10 e1 l8 f1 l10 d1", None),
        // Six one way, and five the other.
        ("a1 h8 b1 h10 c1 j8 e1 j10 f1 l8 d2 l10 d3 n8 d4 n10 d5 h12 d1", Some(Outcome::Win(X))),
    ] {
        let round = after(Opening::Free, X, moves);
        assert_eq!(round.outcome(), outcome, "{moves}");
        assert_eq!(round.position().lines().concat().len(), outcome.map_or(0, |_| 5), "{moves}");
    }
}

#[test]
fn rows_count_from_the_bottom() {
    let board = Gomoku::default();
    let names = [0, 14, 112, 210, 225, 226].map(|index| board.move_name(board.place_at(index)));
    assert_eq!(names, ["a15", "o15", "h8", "a1", "black", "white"]);
    assert_eq!(["a0", "a16", "p1", "blac", ""].map(|name| board.place_named(name)), [None; 5]);
}

#[test]
fn in_swap2_a_player_acts_several_times_running_and_white_moves_after_the_choice() {
    for opener in Mark::BOTH {
        for (moves, by_the_opener, is_opener_black) in [
            ("h8 i9 j8 black i7 i8", "1110 10", false),
            ("h8 i9 j8 white i7 i8", "1110 01", true),
            ("h8 i9 j8 a1 a2 black i7", "111001 0", true),
            ("h8 i9 j8 a1 a2 white i7", "111001 1", false),
        ] {
            let round = after(Opening::Swap2, opener, moves);
            let movers: String =
                round.movers().map(|mover| if mover == opener { '1' } else { '0' }).collect();
            assert_eq!(movers, by_the_opener.replace(' ', ""), "{moves}");
            let (end, black) = (round.position(), if is_opener_black { opener } else { !opener });
            assert_eq!((end.black(), round.up_to(3).position().black()), (Some(black), None));
            assert_eq!(end.mark_on(end.place_named("h8").unwrap()), Some(black));
            assert_eq!(end.piece_on(end.place_named("i7").unwrap()), Some(Piece::White));
        }
        assert_eq!(after(Opening::Free, opener, "").position().black(), Some(opener));
    }
}

#[test]
fn a_color_is_chosen_once_and_only_when_it_is_due() {
    for (opening, moves, next, why) in [
        (Opening::Free, "h8 i9 j8", "black", IllegalMove::NoChoice),
        (Opening::Swap2, "h8 i9", "black", IllegalMove::NoChoice),
        (Opening::Swap2, "h8 i9 j8 a1", "white", IllegalMove::NoChoice),
        (Opening::Swap2, "h8 i9 j8 white", "black", IllegalMove::NoChoice),
        (Opening::Swap2, "h8 i9 j8 a1 a2", "a3", IllegalMove::MustChoose),
    ] {
        let position = after(opening, X, moves).position();
        assert_eq!(position.check(position.place_named(next).unwrap()), Err(why), "{moves} {next}");
    }
    assert_eq!(
        ["gomoku-free", "gomoku-15-5", "gomoku-swap2-", "big-swap2"].map(Variant::from_setup),
        [None; 4]
    );
}

#[test]
fn a_full_board_is_a_draw_and_fits_a_round_with_its_choice() {
    // No five cells in a line have one color here.
    let is_black = |index: usize| (index % 15 / 2 + index / 15).is_multiple_of(2);
    let (mut black, mut white): (Vec<_>, Vec<_>) = (0..225).partition(|&index| is_black(index));
    let mut round = after(Opening::Swap2, X, "");
    while let Some(index) = if round.position().stones().turn() == X { black.pop() } else { white.pop() } {
        round = round.play(round.position().place_at(index)).unwrap();
        round = if round.len() == 3 { round.replay(["white"]).unwrap() } else { round };
    }
    assert_eq!((round.len(), round.outcome()), (226, Some(Outcome::Draw)));
}

#[test]
fn a_choice_has_no_number_of_its_own() {
    for (opening, moves, numbers) in [
        (Opening::Free, "h8 i9 j8 a1 a2", [1, 2, 3, 4, 5]),
        (Opening::Swap2, "h8 i9 j8 black a1", [1, 2, 3, 3, 4]),
        (Opening::Swap2, "h8 i9 j8 a1 a2 white", [1, 2, 3, 4, 5]),
    ] {
        let end = after(opening, Mark::X, moves).position();
        assert_eq!([1, 2, 3, 4, 5].map(|count| end.move_number(count)), numbers, "{moves}");
    }
}
