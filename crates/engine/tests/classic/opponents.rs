//! Each opponent plays as its description says.

use rand::{RngExt, seq::IteratorRandom};
use std::collections::HashMap;

use engine::{
    Opponent,
    classic::{Plan, minimax::best_moves},
    dice,
};
use reference::*;
use rules::*;

/// Every move for the person, and `computer`'s choices for `mark`.
fn against(mark: Mark, computer: impl Fn(Classic) -> Squares) -> impl Fn(Classic) -> Squares {
    move |position| if position.turn() == mark { computer(position) } else { position.open_squares() }
}

fn lowest(squares: Squares) -> Squares {
    squares.lowest().unwrap().into()
}

fn chance(opponent: Opponent, position: Classic, square: Square) -> f64 {
    let plan = Plan::of(opponent, position);
    let slip = f64::from(plan.slips) / f64::from(Plan::OUT_OF);
    let share = |among: Squares| f64::from(among.contains(square)) / among.len() as f64;
    slip * share(position.open_squares()) + (1.0 - slip) * share(plan.intended)
}

/// How often the best possible X beats Sharp from `position`.
fn best_win_rate(position: Classic, known: &mut HashMap<Classic, f64>) -> f64 {
    if let Some(outcome) = position.outcome() {
        return f64::from(outcome == Outcome::Win(Mark::X));
    }
    if let Some(&rate) = known.get(&position) {
        return rate;
    }
    let rates = position
        .open_squares()
        .into_iter()
        .map(|square| (square, best_win_rate(position.play(square).unwrap(), known)));
    let rate = match position.turn() {
        Mark::X => rates.map(|(_, rate)| rate).fold(0.0, f64::max),
        Mark::O => rates.map(|(square, rate)| rate * chance(Opponent::Sharp, position, square)).sum(),
    };
    known.insert(position, rate);
    rate
}

#[test]
fn the_best_player_beats_sharp_in_a_tenth_to_a_quarter_of_rounds() {
    let [opening, answering] =
        Mark::BOTH.map(|opener| best_win_rate(Classic::start(opener), &mut HashMap::new()));
    let average = (opening + answering) / 2.0;
    println!("opening {opening:.4}, answering {answering:.4}, average {average:.4}");
    assert!((0.10..=0.25).contains(&average), "{average}");
}

#[test]
fn sharp_never_misses_a_win_or_a_block() {
    for position in unfinished() {
        let required = position.wins().or(position.blocks()).or(position.open_squares());
        for square in position.open_squares() - required {
            assert_eq!(chance(Opponent::Sharp, position, square), 0.0, "{position:?}");
        }
    }
}

#[test]
fn perfect_never_loses_whichever_equal_move_it_picks() {
    for (mark, opener) in Mark::BOTH.into_iter().flat_map(|mark| Mark::BOTH.map(|opener| (mark, opener))) {
        let choices = against(mark, |position| {
            position.open_squares().filter(|square| chance(Opponent::Perfect, position, square) > 0.0)
        });
        let counts = results(opener, choices);
        assert_eq!(counts[!mark as usize], 0);
        assert!(counts[mark as usize] > 0);
    }
}

#[test]
fn perfect_wins_as_soon_and_loses_as_late_as_it_can() {
    for position in unfinished() {
        assert_eq!(Plan::of(Opponent::Perfect, position).intended - best_moves(position), Squares::NONE);
    }
}

#[test]
fn minimax_as_o_has_its_known_totals() {
    assert_eq!(results(Mark::X, against(Mark::O, |position| lowest(best_moves(position)))), [0, 386, 183]);
}

#[test]
fn rulebook_as_o_has_its_known_totals_and_loses_to_a_fork() {
    let choices = against(Mark::O, |position| lowest(Plan::of(Opponent::Rulebook, position).intended));
    assert_eq!(results(Mark::X, choices), [12, 350, 127]);
    let mut games = Vec::new();
    let any_choice = against(Mark::O, |position| Plan::of(Opponent::Rulebook, position).intended);
    each_game(Round::default(), &any_choice, &mut |game| games.push(game));
    assert!(games.contains(&round("1583794")));
}

#[test]
fn casual_and_easy_move_at_random_one_and_three_times_in_four() {
    // Only the center answers a corner well, and one random move in eight finds it too.
    for (opponent, random) in [(Opponent::Casual, 0.25), (Opponent::Easy, 0.75)] {
        assert_eq!(chance(opponent, round("1").position(), square(5)), 1.0 - random * 7.0 / 8.0);
    }
}

#[test]
fn the_dice_follow_the_plan() {
    const THROWS: usize = 2_000;
    let mut dice = dice(1);
    for (opponent, moves) in
        Opponent::CLASSIC.iter().flat_map(|&opponent| [(opponent, "159"), (opponent, "152")])
    {
        let position = round(moves).position();
        let picks: Vec<_> =
            (0..THROWS).map(|_| Plan::of(opponent, position).choose(&mut dice).unwrap()).collect();
        for square in Squares::ALL {
            let share = picks.iter().filter(|&&pick| pick == square).count() as f64 / THROWS as f64;
            let expected = chance(opponent, position, square);
            assert!(
                (share - expected).abs() < 0.04 && (share == 0.0) == (expected == 0.0),
                "{opponent:?} {square:?}: {share}"
            );
        }
    }
}

#[test]
fn nobody_moves_after_the_end() {
    for &opponent in Opponent::CLASSIC {
        assert_eq!(Plan::of(opponent, round("14253").position()).choose(&mut dice(1)), None);
    }
}

/// Of 2,000 rounds, by someone who takes a win, sees half of the threats, and otherwise plays anywhere.
fn a_childs_wins(opponent: Opponent) -> usize {
    let mut dice = dice(20);
    let mut wins = |opener| {
        let mut position = Classic::start(opener);
        while position.outcome().is_none() {
            let is_watching = dice.random_bool(0.5);
            let seen = position.wins().or(position.blocks().filter(|_| is_watching));
            let square = match position.turn() {
                Mark::X => seen.or(position.open_squares()).into_iter().choose(&mut dice),
                Mark::O => Plan::of(opponent, position).choose(&mut dice),
            };
            position = position.after(square.unwrap());
        }
        position.outcome() == Some(Outcome::Win(Mark::X))
    };
    Mark::BOTH.into_iter().cycle().take(2000).filter(|&opener| wins(opener)).count()
}

#[test]
fn a_child_wins_far_more_often_against_the_easier_opponent() {
    for &opponent in Opponent::CLASSIC {
        let wins = a_childs_wins(opponent);
        println!("{opponent:?}: {wins}");
        match opponent.easier(Opponent::CLASSIC) {
            Some(easier) => assert!(a_childs_wins(easier) > 2 * wins + 100, "{opponent:?}"),
            None => assert!(wins > 1000),
        }
    }
}
