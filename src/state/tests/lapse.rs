//! Tracing a lost round back to the move that lost it.

use engine::{Candidate, Engines, Opponent, Verdict, dice, fixed_work};
use futures_util::FutureExt;
use rand::seq::IteratorRandom;
use rules::{Grid, Outcome, Place, Round, Rules, Variant};

use super::support::variant;
use crate::state::play::lapse::Lapse;

fn best(engines: &mut Engines, round: Round<Variant>) -> Option<Candidate<Place>> {
    let thought = engines.think(round.position(), Some(Opponent::Master), &fixed_work(60), &mut dice(0));
    thought.candidates.first().copied()
}

fn traced(engines: &mut Engines, round: Round<Variant>) -> Option<Lapse<Place>> {
    Lapse::traced(round, async |asked| best(engines, asked)).now_or_never().unwrap()
}

#[test]
fn in_a_solved_game_it_is_the_losers_last_move_that_had_a_way_out() {
    let (mut engines, mut dice, mut found) = (Engines::default(), dice(7), 0);
    for _ in 0..60 {
        let mut round = variant("reverse", "");
        while let Some(place) = round.position().legal_moves().choose(&mut dice) {
            round = round.play(place).unwrap();
        }
        let Some(Outcome::Win(winner)) = round.outcome() else {
            assert_eq!(traced(&mut engines, round), None);
            continue;
        };
        let mut verdict = |round| best(&mut engines, round).and_then(|best| best.worth.verdict());
        let way_out = (0..round.len()).rfind(|&count| {
            let before = round.up_to(count);
            before.position().turn() != winner && verdict(before) != Some(Verdict::Loss)
        });
        let lapse = traced(&mut engines, round).unwrap();
        assert_eq!(Some(lapse.number - 1), way_out, "{:?}", round.move_names());
        assert_eq!(round.moves().nth(lapse.number - 1), Some(lapse.played));
        let held = round.up_to(lapse.number - 1).play(lapse.better[0]).unwrap();
        assert_ne!(best(&mut engines, held).and_then(|best| best.worth.verdict()), Some(Verdict::Win));
        found += 1;
    }
    assert!(found > 30);
}

#[test]
fn on_a_big_board_it_goes_back_past_a_block_that_came_too_late() {
    let round = variant("big-15-5", "h8-a1-i8-a3-j8-a5-k8-l8-g8");
    let lapse = traced(&mut Engines::default(), round).unwrap();
    assert!(lapse.number <= 6 && lapse.number.is_multiple_of(2), "{lapse:?}");
    assert!(round.position().move_name(lapse.played).starts_with('a'));
}

#[test]
fn a_worker_that_gives_no_answer_leaves_the_loss_untraced() {
    let round = variant("big-4-4", "a1-a2-b1-b2-c1-c2-d1");
    assert_eq!(Lapse::traced(round, async |_| None).now_or_never(), Some(None));
}
