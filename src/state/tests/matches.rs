//! Runs against the computer, and matches between two players.

use engine::{
    Opponent,
    Verdict::{self, Draw, Loss, Win},
};
use rules::{Mark, Outcome};

use super::{formats::assert_format, support::FRIENDS};
use crate::state::play::{
    matches::Match,
    players::Players,
    results::{Offer, Results},
    score::{RoundResult, Standing},
};

/// What is offered after each of these rounds.
fn offers(opponent: Opponent, verdicts: &[Verdict]) -> Vec<Option<Opponent>> {
    let mut results = Results::default();
    let play = |&verdict: &Verdict| {
        results.count(opponent.id(), verdict, true, None);
        let offer: Offer = results.due_offer(opponent, Opponent::CLASSIC)?;
        results.note_offer(opponent, offer);
        Some(offer.opponent)
    };
    verdicts.iter().map(play).collect()
}

#[test]
fn two_losses_bring_an_easier_opponent_until_one_is_taken_and_three_wins_a_harder_one_once() {
    let easier = Some(Opponent::Casual);
    assert_eq!(offers(Opponent::Sharp, &[Loss, Loss, Loss, Draw, Loss]), [None, easier, easier, None, None]);
    assert_eq!(offers(Opponent::Casual, &[Loss; 2]), [None, Some(Opponent::Easy)]);
    assert_eq!(offers(Opponent::Sharp, &[Win; 5]), [None, None, Some(Opponent::Perfect), None, None]);
    assert_eq!(
        offers(Opponent::Easy, &[Win, Win, Draw, Win, Win, Win])[2..],
        [None, None, None, Some(Opponent::Casual)]
    );
    assert_eq!(offers(Opponent::Easy, &[Loss; 3]), [None; 3]);
}

#[test]
fn a_round_with_help_is_in_no_total_and_leaves_the_unbeaten_run() {
    let mut results = Results::default();
    for (verdict, is_on_record) in [(Draw, true), (Loss, false), (Win, false), (Draw, true)] {
        results.count("perfect", verdict, is_on_record, None);
    }
    let against = results.against("perfect");
    assert_eq!((against.wins, against.draws, against.losses, against.unbeaten), (0, 2, 0, 2));
}

#[test]
fn results_version_1() {
    let mut results = Results::default();
    for (verdict, id) in [(Loss, None), (Draw, None), (Win, Some(7)), (Win, Some(7))] {
        results.count("sharp", verdict, true, id);
    }
    assert_format(include_str!("../../../fixtures/results-v1.json"), results);
}

const X_WINS: RoundResult =
    RoundResult { outcome: Outcome::Win(Mark::X), players: FRIENDS, standing: Standing::Ranked, id: None };

#[test]
fn a_match_counts_the_two_players_wins_up_to_its_target() {
    let mut contest = Match::new(2, Default::default());
    contest.count(X_WINS);
    contest.count(RoundResult { outcome: Outcome::Draw, ..X_WINS });
    contest.count(RoundResult { players: Players::default(), ..X_WINS });
    contest.count(RoundResult { standing: Standing::Linked, ..X_WINS });
    assert_eq!(contest.winner(), None);
    contest.count(X_WINS);
    contest.count(X_WINS);
    assert_eq!((contest.winner(), contest.wins(Mark::X)), (Some(Mark::X), 2));
}

#[test]
fn match_version_1() {
    let mut contest = Match::new(3, [" Zoë\n".into(), " ".into()]);
    contest.count(X_WINS);
    assert_eq!(Mark::BOTH.map(|mark| contest.name(mark)), ["Zoë", "O"]);
    assert_format(include_str!("../../../fixtures/match-v1.json"), contest);
}
