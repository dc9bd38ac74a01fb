//! Ratings, and how well the level that they pick matches a player.

use engine::{Dice, Engines, Ladder, Opponent, Verdict, dice, rating::Rating};
use rand::seq::IndexedRandom;
use rules::{Mark, Outcome, Place, Rules, Variant};

type Player<'a> = &'a dyn Fn(&mut Engines, Variant, &mut Dice) -> Place;

fn level(level: Opponent) -> impl Fn(&mut Engines, Variant, &mut Dice) -> Place {
    move |engines, position, dice| engines.think(position, Some(level), &|| 1.0, dice).candidates[0].place
}

fn taker_of_small_boards(_: &mut Engines, position: Variant, dice: &mut Dice) -> Place {
    let won =
        |position| if let Variant::Ultimate(game) = position { game.won_boards() } else { unreachable!() };
    let legal: Vec<_> = position.legal_moves().collect();
    let taking: Vec<_> =
        legal.iter().copied().filter(|&place| won(position.after(place)) != won(position)).collect();
    *taking.choose(dice).or(legal.choose(dice)).unwrap()
}

/// Whether `player` wins each of so many rounds with "Match my level", from a first visit.
fn wins(setup: &str, player: Player<'_>, rounds: u32, engines: &mut Engines, dice: &mut Dice) -> Vec<bool> {
    let (game, mut rating) = (Variant::from_setup(setup).unwrap(), Rating::default());
    let play = |round: u32| {
        let (mut position, rival) =
            (game.restarted(Mark::BOTH[round as usize % 2]), rating.matching(Ladder::of(game)));
        while position.outcome().is_none() {
            let mover: Player<'_> = if position.turn() == Mark::X { player } else { &level(rival) };
            position = position.after(mover(engines, position, dice));
        }
        let verdict = match position.outcome() {
            Some(Outcome::Win(Mark::X)) => Verdict::Win,
            Some(Outcome::Win(Mark::O)) => Verdict::Loss,
            _ => Verdict::Draw,
        };
        rating.add(round, Ladder::of(game).rating(rival), verdict);
        verdict == Verdict::Win
    };
    (0..rounds).map(play).collect()
}

#[test]
fn a_newcomer_who_only_takes_small_boards_wins_one_of_their_first_three_rounds() {
    let (mut engines, mut dice) = (Engines::default(), dice(1));
    let winners = (0..1000)
        .filter(|_| wins("ultimate", &taker_of_small_boards, 3, &mut engines, &mut dice).contains(&true));
    let winners = winners.count();
    println!("{winners} of 1000 newcomers won");
    assert!(winners >= 980, "{winners}");
}

#[test]
fn a_player_of_fixed_strength_wins_about_half_after_the_first_ten_rounds() {
    let (mut engines, mut dice) = (Engines::default(), dice(2));
    let mut check = |setup, name: &str, player: Player<'_>| {
        let percent =
            wins(setup, player, 210, &mut engines, &mut dice)[10..].iter().filter(|&&won| won).count() / 2;
        println!("{setup}, {name}: {percent}%");
        assert!((35..=65).contains(&percent), "{setup}, {name}: {percent}%");
    };
    check("ultimate", "a newcomer", &taker_of_small_boards);
    // The levels above these take minutes.
    for (setup, levels) in [("ultimate", 7), ("big-15-5", 5), ("big-6-4", 4)] {
        Opponent::TEN[..levels].iter().for_each(|&own| check(setup, own.id(), &level(own)));
    }
}

#[test]
fn it_starts_at_the_gentlest_level_and_ten_wins_lead_to_level_8() {
    for setup in ["ultimate", "big-15-5"] {
        let (ladder, mut rating) = (Ladder::of(Variant::from_setup(setup).unwrap()), Rating::default());
        assert_eq!(rating.matching(ladder), Opponent::Level(1));
        (0..10).for_each(|at| rating.add(at, ladder.rating(rating.matching(ladder)), Verdict::Win));
        assert!(rating.matching(ladder).rung() >= 7, "{:?}", rating.course());
    }
}

#[test]
fn two_browsers_results_merge_in_order_and_once_and_come_apart_again() {
    let of = |times: &[u32]| {
        let mut rating = Rating::default();
        times.iter().for_each(|&at| rating.add(at, 400 + at as u16, Verdict::Win));
        rating
    };
    let (here, there) = (of(&[1, 3, 3]), of(&[2, 3, 4]));
    assert_eq!(here.merged(&there), of(&[1, 2, 3, 3, 4]));
    assert_eq!(here.merged(&there).merged(&there), here.merged(&there));
    assert_eq!(here.merged(&there).without(&here), of(&[2, 4]));
    let (long, short) = (of(&Vec::from_iter(0..600)), of(&Vec::from_iter(0..200)));
    assert_eq!([long.merged(&short), short.merged(&long)], [long.clone(), long.clone()]);
    assert_eq!(long.len(), 500);
}

#[test]
fn a_first_win_over_casual_in_ultimate_gives_about_1200() {
    let (ladder, mut rating) = (Ladder::of(Variant::from_setup("ultimate").unwrap()), Rating::default());
    rating.add(0, ladder.rating(Opponent::Casual), Verdict::Win);
    assert!((1150..1250).contains(&rating.value()), "{}", rating.value());
    assert_eq!(rating.matching(ladder), Opponent::Level(5));
}

#[test]
fn a_result_moves_it_the_right_way_by_the_change_that_it_gives_and_never_far_past_a_level_beaten() {
    let mut dice = dice(3);
    let upsets_then_easy_wins =
        [1080, 1560, 2050].into_iter().chain([400; 520]).map(|level| (level, Verdict::Win));
    let mut random = || {
        let verdict = *[Verdict::Win, Verdict::Draw, Verdict::Loss].choose(&mut dice).unwrap();
        (*[400, 620, 1080, 1810, 2450].choose(&mut dice).unwrap(), verdict)
    };
    let mut histories = vec![upsets_then_easy_wins.collect(), vec![(2450, Verdict::Draw)]];
    histories.extend([700, 9, 9, 9, 9, 9].map(|length| (0..length).map(|_| random()).collect::<Vec<_>>()));
    for history in histories {
        let (mut rating, mut best_beaten) = (Rating::default(), 400);
        for (at, (level, verdict)) in (0..).zip(history) {
            let before = rating.value();
            rating.add(at, level, verdict);
            let after = rating.value();
            match verdict {
                Verdict::Win => {
                    best_beaten = best_beaten.max(level.into());
                    assert!(after >= before);
                }
                Verdict::Loss => assert!(after <= before),
                Verdict::Draw => {}
            }
            assert_eq!(rating.change(at), Some([before, after]));
            assert!(after <= best_beaten + 400, "{after} after beating {best_beaten}");
        }
    }
}

#[test]
fn no_run_of_stored_results_takes_it_out_of_range() {
    for (against, verdict) in
        [(0, Verdict::Loss), (u16::MAX, Verdict::Win), (u16::MAX, Verdict::Loss), (0, Verdict::Draw)]
    {
        let mut rating = Rating::default();
        (0..500).for_each(|at| rating.add(at, against, verdict));
        assert!((100..100_000).contains(&rating.value()), "{against} {verdict:?}: {}", rating.value());
    }
}
