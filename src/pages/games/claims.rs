//! Checks what each game's tips say.

use std::cell::Cell;

use engine::{Engines, Prospect, Verdict, Worth, dice};
use rules::{Mark, Outcome, Place, Rules, Variant};

use crate::{
    games::{about::Described, figure::Claim},
    pages::games::rules_dialog::by_rules,
};

/// What the engine can prove of the move to `place`, for its player.
fn proven(engines: &mut Engines, position: Variant, place: Place) -> Option<Verdict> {
    let (next, readings) = (position.play(place).unwrap(), Cell::new(0.0));
    let clock = || readings.replace(readings.get() + 1.0) / 200.0;
    match next.outcome() {
        Some(Outcome::Win(winner)) => {
            Some(if winner == position.turn() { Verdict::Win } else { Verdict::Loss })
        }
        Some(Outcome::Draw) => Some(Verdict::Draw),
        None => match engines.think(next, None, &clock, &mut dice(0)).candidates[0].worth.a_move_earlier() {
            Worth::Proven(Prospect { verdict, .. }) => Some(verdict),
            Worth::Estimate(_) => None,
        },
    }
}

#[test]
fn every_picture_of_the_rules_shows_what_it_claims() {
    for figure in Variant::all().flat_map(by_rules).flat_map(|game| game.about().rules) {
        let outcome = match figure.claim {
            Claim::UnderWay => None,
            Claim::XHasWon => Some(Outcome::Win(Mark::X)),
            Claim::OHasWon => Some(Outcome::Win(Mark::O)),
            Claim::Drawn => Some(Outcome::Draw),
            other => panic!("teach this test what {other:?} means"),
        };
        assert_eq!(figure.position.round().outcome(), outcome, "{}", figure.caption);
    }
}

#[test]
fn every_tip_shows_what_it_claims() {
    let mut engines = Engines::default();
    for game in Variant::all() {
        assert_eq!(game.about().picture.round().position().id(), game.id());
        for tip in game.about().tips {
            let (position, marked) = (tip.position.round().position(), tip.marked());
            assert_eq!(marked.len(), tip.marked.split(' ').count(), "{}", tip.caption);
            let mut verdict = |place| proven(&mut engines, position, place);
            let mut legal = position.legal_moves();
            let holds = match tip.claim {
                Claim::Wins => marked.iter().all(|&place| verdict(place) == Some(Verdict::Win)),
                Claim::Loses => {
                    marked.iter().all(|&place| verdict(place) == Some(Verdict::Loss))
                        && legal.any(|place| verdict(place) != Some(Verdict::Loss))
                }
                Claim::HoldsTheDraw => legal.all(|place| {
                    verdict(place) == Some(if marked.contains(&place) { Verdict::Draw } else { Verdict::Loss })
                }),
                Claim::FreesThem => legal.all(|place| {
                    let frees = matches!(position.after(place), Variant::Ultimate(next) if next.playable_boards().len() > 1);
                    frees == marked.contains(&place)
                }),
                Claim::ComesTooLate => marked.iter().all(|&place| {
                    let Variant::Vanishing(game) = position else { return false };
                    game.board().threats(Mark::X).contains(place.on(game.board())) && position.after(place).outcome().is_none()
                }),
 other => panic!("teach this test what {other:?} means"),
            };
            assert!(holds, "{}", tip.caption);
        }
    }
}
