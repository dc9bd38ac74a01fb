//! The classic rules, against published totals.

use std::collections::HashSet;

use reference::*;
use rules::*;

#[test]
fn the_game_tree_has_its_known_totals() {
    assert_eq!(results(Mark::X, Classic::open_squares), [131_184, 77_904, 46_080]);
    let mut by_length = [0; 10];
    each_game(Round::default(), &Classic::open_squares, &mut |game| by_length[game.len()] += 1);
    assert_eq!(by_length, [0, 0, 0, 0, 0, 1_440, 5_328, 47_952, 72_576, 127_872]);
}

#[test]
fn the_positions_have_their_known_totals() {
    let positions = reachable(Mark::X);
    assert_eq!(positions.len(), 5_478);
    assert_eq!(positions.iter().map(|position| shape(position.board())).collect::<HashSet<_>>().len(), 765);
    let mut finals = [0; 3];
    for &position in positions.iter().filter(|position| position.outcome().is_some()) {
        finals[column(position)] += 1;
    }
    assert_eq!(finals, [626, 316, 16]);
}

#[test]
fn a_line_on_the_ninth_move_is_a_win() {
    assert_eq!(round("123456879").outcome(), Some(Outcome::Win(Mark::X)));
    assert_eq!(round("123546879").outcome(), Some(Outcome::Draw));
}

#[test]
fn illegal_moves_say_why() {
    assert_eq!(round("5").play(square(5)), Err(IllegalMove::Taken(Mark::X)));
    assert_eq!(round("14253").play(square(6)), Err(IllegalMove::RoundOver));
}

#[test]
fn exactly_the_reachable_positions_can_be_built() {
    let legal: HashSet<_> = unfinished().collect();
    for code in 0..3_usize.pow(9) {
        let board = Squares::ALL.into_iter().fold(Board::default(), |board, square| {
            let mark = Mark::BOTH.get(code / 3_usize.pow(square.index() as u32) % 3);
            mark.map_or(board, |&mark| board.with(square, mark))
        });
        for built in Mark::BOTH.into_iter().filter_map(|turn| Classic::unfinished(board, turn)) {
            assert!(legal.contains(&built), "{built:?}");
        }
    }
    assert!(
        legal
            .iter()
            .all(|&position| Classic::unfinished(position.board(), position.turn()) == Some(position))
    );
}
