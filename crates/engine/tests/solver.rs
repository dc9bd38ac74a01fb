//! The solved games, against known results and plain search.

use engine::Engines;
use engine::{Opponent, Prospect, Solver, Think, Verdict, Worth, dice};
use rand::seq::IteratorRandom;
use reference::played;
use rules::{Mark, Outcome, Reverse, Rules, Solvable, Vanishing};
use rules::{Variant, with_solvable};

fn prospect<G: Solvable>(solver: &mut Solver<G>, position: G) -> Prospect {
    match solver.choose(position, Opponent::Master, &|| 0.0, &mut dice(0)).candidates[0].worth {
        Worth::Proven(prospect) => prospect,
        Worth::Estimate(_) => panic!("the solver estimates nothing"),
    }
}

/// The worth of `position` to the side to move, by the real rules and no table; 0 beyond `depth`.
fn plain_search<G: Rules>(position: G, depth: usize) -> i8 {
    match position.outcome() {
        Some(Outcome::Win(winner)) if winner == position.turn() => 1,
        Some(Outcome::Win(_)) => -1,
        None if depth > 0 => {
            position.legal_moves().map(|place| -plain_search(position.after(place), depth - 1)).max().unwrap()
        }
        _ => 0,
    }
}

#[test]
fn vanishing_is_won_in_13_moves_from_an_edge_and_drawn_from_elsewhere() {
    let mut solver = Solver::<Vanishing>::default();
    assert_eq!(prospect(&mut solver, Vanishing::default()), Prospect { verdict: Verdict::Win, moves: 7 });
    for opening in 1..=9 {
        let reply = prospect(&mut solver, played(&opening.to_string()).position());
        assert_eq!(reply.verdict, if opening % 2 == 0 { Verdict::Loss } else { Verdict::Draw }, "{opening}");
    }
}

#[test]
fn in_reverse_only_the_center_does_not_lose() {
    let mut solver = Solver::<Reverse>::default();
    for opening in 1..=9 {
        let position = played(&opening.to_string()).position();
        let verdict = prospect(&mut solver, position).verdict;
        assert_eq!(verdict, if opening == 5 { Verdict::Draw } else { Verdict::Win }, "{opening}");
        assert_eq!(verdict as i8, plain_search(position, 9));
    }
}

#[test]
fn master_sees_what_plain_search_sees_when_repetition_or_the_last_move_looms() {
    let (mut solver, mut dice) = (Solver::<Vanishing>::default(), dice(1));
    let mut position = played::<Vanishing>("123456871234568").position();
    let mut unwinnable = 0;
    loop {
        let Prospect { verdict, moves } = prospect(&mut solver, position);
        let seen = if moves <= 4 { verdict as i8 } else { 0 };
        assert_eq!(seen, plain_search(position, 8), "{position:?}");
        unwinnable += usize::from(verdict == Verdict::Draw);
        let goes_on = position.legal_moves().map(|square| position.after(square));
        let Some(next) = goes_on.filter(|next| next.outcome().is_none()).choose(&mut dice) else { break };
        position = next;
    }
    assert!(unwinnable > 0 && position.moves_left() == 1, "{position:?}");
}

fn play_out<G: Solvable>(
    solver: &mut Solver<G>,
    mut position: G,
    sides: [Opponent; 2],
    seed: u64,
) -> Outcome {
    let mut dice = dice(seed);
    while let Some(choice) =
        solver.choose(position, sides[position.turn() as usize], &|| 0.0, &mut dice).candidates.pop()
    {
        position = position.play(choice.place).unwrap();
    }
    position.outcome().unwrap()
}

#[test]
fn master_gets_to_its_forced_win_against_every_level() {
    let mut solver = Solver::<Vanishing>::default();
    for (seed, &opponent) in (0..80).zip(Opponent::FOUR.iter().cycle()) {
        let outcome = play_out(&mut solver, Vanishing::default(), [Opponent::Master, opponent], seed);
        assert_eq!(outcome, Outcome::Win(Mark::X), "{opponent:?}, seed {seed}");
    }
}

#[test]
fn each_level_beats_the_one_below_and_master_never_loses_reverse() {
    fn ladder<G: Solvable>() -> Vec<[usize; 2]> {
        let mut solver = Solver::<G>::default();
        let results = Opponent::FOUR.windows(2).map(|pair| {
            let start = |seed| G::start(Mark::BOTH[seed as usize % 2]);
            let outcomes: Vec<_> =
                (0..100).map(|seed| play_out(&mut solver, start(seed), [pair[0], pair[1]], seed)).collect();
            Mark::BOTH.map(|mark| outcomes.iter().filter(|&&outcome| outcome == Outcome::Win(mark)).count())
        });
        results.collect()
    }
    let (vanishing, reverse) = (ladder::<Vanishing>(), ladder::<Reverse>());
    for [weaker, stronger] in vanishing.iter().chain(&reverse) {
        assert!(stronger > weaker, "{vanishing:?} {reverse:?}");
    }
    assert_eq!(reverse[2][0], 0);
}

#[test]
fn each_solvable_game_knows_whether_it_is_a_draw() {
    fn claims_a_draw<G: Solvable>(_: G) -> bool {
        G::IS_A_DRAW
    }
    for game in Variant::all() {
        let Some(claim) = with_solvable!(game, game => claims_a_draw(game)) else { continue };
        let best = Engines::default().think(game, None, &|| 0.0, &mut dice(0)).candidates[0];
        assert_eq!(claim, best.worth.value() == 0.0, "{}", game.id());
    }
}
