//! The computer for Gomoku: against a plain reference that counts stones for itself, and in Swap2.

use std::collections::HashSet;

use engine::{
    Candidate, Dice, Engines, Opponent, Prospect, Verdict, Worth, dice, fixed_work,
    forced::{is_lost_within, wins_within},
};
use rand::{RngExt, seq::IndexedRandom};
use rules::{Grid, Mark, Place, Round, Rules, Variant};

const SIDE: isize = 15;

/// Each cell is 1 for the side to move, -1 for the other, or 0. It knows nothing of our rules.
#[derive(Clone)]
struct Plain(Vec<i8>);

impl Plain {
    fn of(position: Variant) -> Self {
        let cell =
            |place| position.mark_on(place).map_or(0, |mark| if mark == position.turn() { 1 } else { -1 });
        Self(position.places().map(cell).collect())
    }

    /// Those of the four lines that `side` would have through `cell`.
    fn lengths(&self, cell: usize, side: i8) -> [usize; 4] {
        let (row, column) = (cell as isize / SIDE, cell as isize % SIDE);
        let is_own = |&(row, column): &(isize, isize)| {
            (0..SIDE).contains(&row)
                && (0..SIDE).contains(&column)
                && self.0[(row * SIDE + column) as usize] == side
        };
        let run = |down: isize, right: isize| {
            (1..).map(|steps| (row + down * steps, column + right * steps)).take_while(is_own).count()
        };
        [(0, 1), (1, 0), (1, 1), (1, -1)].map(|(down, right)| 1 + run(down, right) + run(-down, -right))
    }

    fn empty(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&cell| self.0[cell] == 0)
    }

    fn fives(&self, side: i8) -> Vec<usize> {
        self.empty().filter(|&cell| self.lengths(cell, side).contains(&5)).collect()
    }

    fn after(&self, cell: usize) -> Self {
        let mut next = Self(self.0.iter().map(|side| -side).collect());
        next.0[cell] = -1;
        next
    }

    /// For one or two `moves`.
    fn wins_with(&self, cell: usize, moves: usize) -> bool {
        let next = self.after(cell);
        self.lengths(cell, 1).contains(&5)
            || (moves > 1 && next.fives(-1).len() > 1 && next.fives(1).is_empty())
    }

    fn wins_within(&self, moves: usize) -> bool {
        self.empty().any(|cell| self.wins_with(cell, moves))
    }
}

fn start(setup: &str) -> Round<Variant> {
    Round::of(Variant::from_setup(setup).unwrap(), Mark::X)
}

fn after(setup: &str, moves: &str) -> Variant {
    start(setup).replay(moves.split('-')).unwrap().position()
}

/// Each side strews its stones along one or two lines, some at the edge, so that a five is often one too long.
fn nearly_too_long(dice: &mut Dice) -> Variant {
    let mut position = start("gomoku").position();
    let line = |dice: &mut Dice| {
        let step = *[1, 15, 16, 14].choose(dice).unwrap();
        let first = dice.random_range(0..8) * 15 + dice.random_range(0..8) + if step == 14 { 7 } else { 0 };
        (0..8).map(|along| first + along * step).collect::<Vec<usize>>()
    };
    let cells = [(); 2].map(|()| (0..dice.random_range(1..=2)).flat_map(|_| line(dice)).collect::<Vec<_>>());
    for _ in 0..dice.random_range(12..40) {
        let place = position.place_at(*cells[position.turn() as usize].choose(dice).unwrap());
        position = position.play(place).ok().filter(|next| next.outcome().is_none()).unwrap_or(position);
    }
    position
}

#[test]
fn no_search_reports_a_six_as_a_win_or_fears_one() {
    let (mut engines, mut dice, mut sixes, mut proofs) = (Engines::default(), dice(36), 0, 0);
    for _ in 0..300 {
        let position = nearly_too_long(&mut dice);
        let plain = Plain::of(position);
        let is_only_six = |cell, side| {
            plain.lengths(cell, side).iter().any(|&length| length > 5)
                && !plain.lengths(cell, side).contains(&5)
        };
        sixes += usize::from(plain.empty().any(|cell| is_only_six(cell, 1) || is_only_six(cell, -1)));
        for moves in 1..=2 {
            assert_eq!(wins_within(position, moves), plain.wins_within(moves), "{position:?}");
        }
        assert_eq!(
            is_lost_within(position, 1),
            plain.fives(1).is_empty() && plain.fives(-1).len() > 1,
            "{position:?}"
        );
        for level in Opponent::TEN[..8].iter().copied().chain([Opponent::Master]).map(Some).chain([None]) {
            let candidates = engines.think(position, level, &fixed_work(4), &mut dice).candidates;
            if !plain.fives(1).is_empty() {
                assert!(plain.wins_with(position.index_of(candidates[0].place), 1), "{level:?} {position:?}");
            }
            for Candidate { place, worth } in candidates {
                let (cell, Worth::Proven(Prospect { verdict, moves: moves @ 1..=2 })) =
                    (position.index_of(place), worth)
                else {
                    continue;
                };
                let holds = if verdict == Verdict::Win {
                    plain.wins_with(cell, moves)
                } else {
                    plain.after(cell).wins_within(moves)
                };
                assert!(holds, "{level:?}: {worth:?} for {cell} in {position:?}");
                proofs += 1;
            }
        }
    }
    assert!(sixes > 50 && proofs > 500, "{sixes} positions with a six, and {proofs} proofs");
}

#[test]
fn a_longer_win_that_master_or_the_puzzles_judge_promises_ends_in_exactly_five() {
    let (mut engines, mut dice, mut kept) = (Engines::default(), dice(37), 0);
    let mut best = |position, dice: &mut Dice| {
        engines.think(position, Some(Opponent::Master), &fixed_work(32), dice).candidates[0]
    };
    for _ in 0..1_000 {
        let mut position = nearly_too_long(&mut dice);
        let by_master = match best(position, &mut dice).worth {
            Worth::Proven(Prospect { verdict: Verdict::Win, moves }) => Some(moves),
            _ => None,
        };
        let Some(promised) =
            (1..=4).find(|&moves| wins_within(position, moves)).or(by_master).filter(|&moves| moves > 2)
        else {
            continue;
        };
        let makes_five =
            |position: Variant, place| Plain::of(position).wins_with(position.index_of(place), 1);
        let is_kept = (0..2 * promised).any(|ply| {
            let place = best(position, &mut dice).place;
            let is_over = makes_five(position, place);
            assert!(!is_over || ply % 2 == 0, "the promise was lost in {position:?}");
            position = position.after(place);
            is_over
        });
        assert!(is_kept, "{position:?}");
        kept += 1;
    }
    assert!(kept > 15, "{kept}");
}

fn choose(engines: &mut Engines, position: Variant, level: Opponent, dice: &mut Dice) -> Place {
    engines.think(position, Some(level), &fixed_work(200), dice).candidates[0].place
}

#[test]
fn every_level_takes_the_better_color() {
    let (mut engines, mut dice) = (Engines::default(), dice(1));
    for (moves, color) in [
        ("h8-a1-i8", "black"),
        ("a1-h8-o15", "white"),
        ("h8-a1-i8-o1-h9", "black"),
        ("a1-h8-o15-i8-a15", "white"),
    ] {
        let position = after("gomoku-swap2", moves);
        for &level in Opponent::TEN {
            assert_eq!(
                position.move_name(choose(&mut engines, position, level, &mut dice)),
                color,
                "{level:?} {moves}"
            );
        }
    }
}

#[test]
fn its_openings_vary_and_are_nearly_even_and_it_makes_each_choice() {
    // Judged without Master's network, as the lower levels see them.
    let (mut engines, mut dice, mut openings, mut answers, mut leads) =
        (Engines::new(engine::weights::GOMOKU.into()), dice(2), HashSet::new(), HashSet::new(), 0.0);
    for _ in 0..20 {
        let mut round = start("gomoku-swap2");
        while round.position().black().is_none() {
            round =
                round.play(choose(&mut engines, round.position(), Opponent::Level(1), &mut dice)).unwrap();
        }
        let names = round.move_names();
        openings.insert(names[..3].concat());
        answers.insert(if names.len() == 4 { names[3].clone() } else { "two more".into() });
        leads += engines.think(round.up_to(3).position(), None, &fixed_work(200), &mut dice).candidates[0]
            .worth
            .value();
    }
    assert_eq!((openings.len(), answers.len()), (20, 3));
    assert!(leads / 20.0 < 0.15, "{leads}");
}

#[test]
fn master_offers_prepared_openings_that_vary_and_are_level() {
    let (mut engines, mut dice, mut offers) = (Engines::default(), dice(4), HashSet::new());
    for _ in 0..12 {
        let mut round = start("gomoku-swap2");
        while round.len() < 3 {
            let thought = engines.think(round.position(), Some(Opponent::Master), &|| 1.0, &mut dice);
            round = round.play(thought.candidates[0].place).unwrap();
        }
        let lead =
            engines.think(round.position(), None, &fixed_work(300), &mut dice).candidates[0].worth.value();
        assert!(lead < 0.2, "{lead} after {:?}", round.move_names());
        offers.insert(round.move_names());
    }
    assert!(offers.len() > 10);
}

#[test]
fn with_no_time_it_still_plays_a_legal_opening_and_a_review_of_one_is_always_the_same() {
    let (mut engines, mut dice, mut round) = (Engines::default(), dice(3), start("gomoku-swap2"));
    for name in ["h8", "i9", "j8", "a1", "a2", "black"] {
        let weigh = |engines: &mut Engines| {
            engines.think(round.position(), None, &fixed_work(50), &mut engine::dice(0))
        };
        let late = engines.think(round.position(), Some(Opponent::Master), &|| 1.0, &mut dice).candidates[0];
        assert_eq!(round.position().check(late.place), Ok(()));
        assert_eq!(weigh(&mut engines), weigh(&mut Engines::default()));
        round = round.replay([name]).unwrap();
    }
}
