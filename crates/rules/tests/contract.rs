//! Every game against the contract of `Rules`, in seeded random play.

use rand::{SeedableRng, rngs::Xoshiro128PlusPlus, seq::IndexedRandom};
use rules::{Big, Grid, IllegalMove, Mark, Outcome, Piece, Round, Rules, Shape, Variant, with_game};

#[test]
fn every_game_keeps_the_contract() {
    let shapes = [(4, 4), (7, 4), (5, 5), (15, 5)].map(|(size, line)| Shape::new(size, Some(line)).unwrap());
    let others =
        shapes.map(|shape| Big::new(shape).into()).into_iter().chain(Variant::from_setup("gomoku-swap2"));
    for variant in Variant::all().chain(others) {
        assert_eq!(Variant::from_setup(&variant.setup()), Some(variant));
        play_at_random(variant);
        with_game!(variant, game => play_at_random(game));
    }
}

fn play_at_random<G: Rules>(game: G) {
    assert_eq!(game, game.restarted(Mark::X));
    let mut winners = Vec::new();
    for seed in 0..2700 / game.board().places().count() as u64 {
        let mut dice = Xoshiro128PlusPlus::seed_from_u64(seed);
        let mut round = Round::of(game, Mark::BOTH[seed as usize % 2]);
        assert_eq!(round.position().turn(), round.opener());
        while let Some(&place) = legal_moves(round).choose(&mut dice) {
            let (before, next) = (round.position(), round.play(place).unwrap());
            let (after, mover) = (next.position(), before.turn());
            assert_eq!(after.board().piece_on(place).is_none(), after.board().is_choice(place), "{next:?}");
            if before.piece_of(mover) != Piece::Either {
                assert_eq!(after.board().mark_on(place), Some(mover), "{next:?}");
                assert_eq!(
                    (after.board().piece_on(place), after.turn()),
                    (Some(before.piece_of(mover)), !mover)
                );
            }
            assert_eq!((next.last_move(), next.movers().last()), (Some(place), Some(mover)), "{next:?}");
            assert_eq!(next.up_to(round.len()), round);
            round = next;
        }
        winners.push(round.outcome().unwrap());
    }
    assert!(Mark::BOTH.iter().all(|&mark| winners.contains(&Outcome::Win(mark))), "{game:?}");
}

/// Checks all that must hold of one position.
fn legal_moves<G: Rules>(round: Round<G>) -> Vec<rules::Move<G>> {
    let (position, board) = (round.position(), round.position().board());
    let legal: Vec<_> = position.legal_moves().collect();
    assert_eq!(legal.is_empty(), position.outcome().is_some(), "{round:?}");
    assert_eq!(board.places().count(), board.columns().pow(2));
    assert_eq!(!board.lines().is_empty(), matches!(position.outcome(), Some(Outcome::Win(_))), "{round:?}");
    for place in board.moves() {
        let name = board.move_name(place);
        assert_eq!((board.place_named(&name), board.name_length(&name.repeat(2))), (Some(place), name.len()));
        assert_eq!(board.place_at(board.index_of(place)), place);
        match position.play(place) {
            Ok(next) => assert!(legal.contains(&place) && next == position.after(place), "{round:?}"),
            Err(IllegalMove::RoundOver) => assert!(legal.is_empty(), "{round:?}"),
            Err(
                IllegalMove::MustPlayIn(..)
                | IllegalMove::Closed(_)
                | IllegalMove::MustChoose
                | IllegalMove::NoChoice,
            ) => {
                assert!(!legal.contains(&place), "{round:?}")
            }
            Err(IllegalMove::Taken(mark)) => {
                assert!(!legal.contains(&place) && board.mark_on(place) == Some(mark), "{round:?}");
            }
        }
    }
    legal
}
