//! Strangers who leave, and who meet again.

use std::collections::HashSet;

use protocol::{Code, Ending, Person, Reply, Wish};
use rules::Mark::{self, O, X};

use super::{
    room::{granted, step},
    support::{Client, GUEST, HOST, START, hash, hubs, on_both},
};
use crate::{
    Location,
    queue::{Census, Seeker, pairs},
    room::Room,
    time::{Millis, SECOND},
};

on_both!(whoever_is_left_before_the_first_move_is_back_in_the_queue);

pub fn seeker(secret: &str, game: &str, since: Millis) -> Seeker {
    let (seat, browser) = (hash(secret), hash(secret));
    Seeker {
        seat,
        browser,
        game: game.into(),
        person: Person::generated(7),
        since,
        after: None,
        was_left: false,
    }
}

/// The host is X.
pub fn strangers() -> Room {
    Room::between_strangers([HOST, GUEST].map(|secret| seeker(secret, "classic", 0)), 7, *START).unwrap()
}

#[test]
fn whoever_has_waited_may_get_either_side() {
    let pair = [HOST, GUEST].map(|secret| seeker(secret, "classic", 0));
    let side =
        |attempt| Room::between_strangers(pair.clone(), hash(HOST).bits(attempt), 0)?.seat_of(&hash(HOST));
    assert_eq!((0..16).filter_map(side).map(Mark::id).collect::<HashSet<_>>().len(), 2);
}

#[test]
fn two_who_have_just_met_wait_a_moment_for_someone_else() {
    let again = [HOST, GUEST]
        .map(|secret| Seeker { after: Some(Code::from_random(1)), ..seeker(secret, "classic", 0) });
    let third = seeker("the secret of a third", "classic", SECOND / 2);
    assert_eq!(pairs(again.to_vec(), 3 * SECOND).len(), 0);
    assert_eq!(
        pairs([&again[..], std::slice::from_ref(&third)].concat(), SECOND),
        [[again[0].clone(), third]]
    );
    assert_eq!(pairs(again.to_vec(), 4 * SECOND), [again]);
}

#[test]
fn a_seeker_hears_of_another_game_unless_it_is_their_own_tab_that_waits() {
    let (own, other) = (seeker(HOST, "classic", 1), seeker(GUEST, "ultimate", 2));
    let tab = Seeker { browser: own.browser.clone(), ..seeker("the secret of a tab", "reverse", 0) };
    let elsewhere = |seekers: &[&Seeker]| {
        Census::new(0, seekers.iter().copied().cloned().collect()).as_seen_by(&own).elsewhere
    };
    assert_eq!((elsewhere(&[&own, &tab]), elsewhere(&[&own, &tab, &other])), (None, Some("ultimate".into())));
}

#[test]
fn an_absent_strangers_offer_lapses_and_a_round_that_they_have_not_begun_is_off() {
    let begun = granted(&granted(&strangers(), X, &step(1, 1, "5")), O, &step(1, 2, "1"));
    assert_eq!(begun.without(O, *START), None);
    let asked = granted(&granted(&begun, O, &Wish::Resign { round: 1 }), O, &Wish::Again { round: 1 });
    assert_eq!((asked.without(O, *START).unwrap().wants_again, asked.without(X, *START)), (None, None));
    let next = granted(&asked, X, &Wish::Again { round: 1 });
    assert_eq!(next.without(O, *START).unwrap().ending(), Some(Ending::CalledOff));
}

async fn whoever_is_left_before_the_first_move_is_back_in_the_queue(location: Location) {
    let hubs = hubs(&location).await;
    let mut stays = Client::of(&hubs[0]);
    stays.seek("classic", HOST, HOST).await;
    for (secret, is_link_dead) in [(GUEST, false), ("the secret of a third", true)] {
        let mut leaves = Client::of(&hubs[1]);
        leaves.seek("classic", secret, secret).await;
        tokio::join!(leaves.hears(|_| true), stays.hears(|room| room.here.len() == 2));
        assert!(leaves.0.is_on_trial());
        if is_link_dead {
            leaves.0.vanish().await
        } else {
            drop(leaves)
        }
        stays.next(|reply| matches!(reply, Reply::Seeking(_)).then_some(())).await;
    }
}
