//! Ultimate's computer: its proofs against brute force, its levels, and its use of the clock.

use std::{cell::Cell, iter::successors};

use engine::{Candidate, Dice, Opponent, Prospect, Think, Verdict, Worth, dice, ultimate::Searcher};
use rand::RngExt;
use rules::{Mark, Outcome, Rules, Spot, Ultimate};

/// A clock whose time is up once it has been read `allowed` times.
struct CountingClock {
    readings: Cell<u32>,
    allowed: u32,
}

impl CountingClock {
    fn new(allowed: u32) -> Self {
        Self { readings: Cell::new(0), allowed }
    }

    fn read(&self) -> f32 {
        self.readings.set(self.readings.get() + 1);
        self.readings.get() as f32 / self.allowed as f32
    }
}

struct Computer {
    searcher: Searcher,
    dice: Dice,
}

impl Computer {
    fn new() -> Self {
        Self { searcher: Searcher::default(), dice: dice(1) }
    }

    fn choose(&mut self, position: Ultimate, level: Opponent, clock: &CountingClock) -> Candidate<Spot> {
        let thought = self.searcher.choose(position, level, &|| clock.read(), &mut self.dice);
        assert_eq!(thought.candidates.len(), 1);
        assert_eq!(position.check(thought.candidates[0].place), Ok(()));
        thought.candidates[0]
    }

    fn weigh(&mut self, position: Ultimate, readings: u32) -> Vec<Candidate<Spot>> {
        let clock = CountingClock::new(readings);
        self.searcher.weigh(position, &|| clock.read(), &mut self.dice).candidates
    }
}

fn any_of(spots: &[Spot], dice: &mut Dice) -> Option<Spot> {
    (!spots.is_empty()).then(|| spots[dice.random_range(0..spots.len())])
}

/// Every unfinished position of `rounds` random rounds, with each side opening in turn.
fn random_positions(rounds: u64) -> impl Iterator<Item = Ultimate> {
    let round = |seed: u64| {
        let mut dice = dice(seed);
        successors(Some(Ultimate::start(Mark::BOTH[seed as usize % 2])), move |position| {
            Some(position.after(any_of(&position.legal_moves().collect::<Vec<_>>(), &mut dice)?))
        })
    };
    (0..rounds).flat_map(round).filter(|position| position.outcome().is_none())
}

fn empty_spots(position: Ultimate) -> usize {
    let open = rules::Squares::ALL - position.closed_boards();
    open.into_iter().map(|board| position.small_board(board).empty_squares().len()).sum()
}

/// Whether `winner` can force a win within that many moves of its own.
fn forces_win(position: Ultimate, winner: Mark, moves: usize) -> bool {
    let mut next = position.legal_moves().map(|spot| position.after(spot));
    match position.outcome() {
        Some(outcome) => outcome == Outcome::Win(winner),
        None if moves == 0 => false,
        None if position.turn() == winner => next.any(|next| forces_win(next, winner, moves - 1)),
        None => next.all(|next| forces_win(next, winner, moves)),
    }
}

fn is_true(position: Ultimate, spot: Spot, Prospect { verdict, moves }: Prospect) -> bool {
    let (player, next) = (position.turn(), position.after(spot));
    match verdict {
        Verdict::Win => forces_win(next, player, moves - 1),
        Verdict::Loss => forces_win(next, !player, moves),
        Verdict::Draw => moves == 0 && Mark::BOTH.iter().all(|&mark| !forces_win(next, mark, usize::MAX)),
    }
}

#[test]
fn endgames_are_proved_as_brute_force_finds_them() {
    let mut computer = Computer::new();
    let mut verdicts = Vec::new();
    for position in random_positions(300).filter(|&position| empty_spots(position) <= 11) {
        let candidates = computer.weigh(position, 10_000);
        for &Candidate { place, worth } in &candidates {
            let Worth::Proven(prospect) = worth else { panic!("no proof for {position:?}") };
            assert!(is_true(position, place, prospect), "{place:?} is no {prospect:?} in {position:?}");
            verdicts.push(prospect.verdict);
        }
        let can_win = |mark| f32::from(forces_win(position, mark, usize::MAX));
        let value = can_win(position.turn()) - can_win(!position.turn());
        assert_eq!(candidates[0].worth.value(), value);
        let clock = CountingClock::new(10_000);
        let chosen = computer.choose(position, Opponent::Master, &clock);
        assert!(position.legal_moves().count() == 1 || chosen.worth.value() == value);
        assert!(clock.readings.get() < 100, "Master thought on after its proof");
    }
    for verdict in [Verdict::Win, Verdict::Draw, Verdict::Loss] {
        assert!(verdicts.iter().filter(|&&other| other == verdict).count() > 100);
    }
}

#[test]
fn a_short_win_is_the_quickest_and_a_short_loss_the_slowest() {
    let mut computer = Computer::new();
    let mut checked = 0;
    for position in random_positions(60).filter(|&position| empty_spots(position) <= 30) {
        let Candidate { place, worth } = computer.choose(position, Opponent::Master, &CountingClock::new(20));
        let Worth::Proven(prospect @ Prospect { verdict, moves: moves @ 2..=4 }) = worth else { continue };
        let winner = if verdict == Verdict::Win { position.turn() } else { !position.turn() };
        assert!(is_true(position, place, prospect));
        assert!(!forces_win(position, winner, moves - 1), "{prospect:?} in {position:?}");
        checked += 1;
    }
    assert!(checked > 50);
}

#[test]
fn weighing_gives_every_legal_move_in_order_even_without_time() {
    let mut computer = Computer::new();
    for position in random_positions(20) {
        let candidates = computer.weigh(position, 0);
        assert_eq!(candidates.len(), position.legal_moves().count());
        assert!(candidates.is_sorted_by(|better, worse| better.worth.value() >= worse.worth.value()));
        for (index, Candidate { place, worth }) in candidates.iter().enumerate() {
            assert_eq!(position.check(*place), Ok(()));
            assert!(candidates[..index].iter().all(|other| other.place != *place));
            assert!(matches!(worth, Worth::Proven(_)) || worth.value().abs() < 1.0);
        }
    }
}

#[test]
fn a_finished_round_has_no_moves() {
    let mut computer = Computer::new();
    let next = random_positions(10).flat_map(|last| last.legal_moves().map(move |spot| last.after(spot)));
    let finished: Vec<_> = next.filter(|position| position.outcome().is_some()).collect();
    assert!(finished.len() >= 10);
    for position in finished {
        assert_eq!(computer.weigh(position, 1), []);
        for &level in Opponent::TEN {
            assert_eq!(computer.searcher.choose(position, level, &|| 0.0, &mut computer.dice).candidates, []);
        }
    }
}

#[test]
fn from_level_3_up_no_win_in_one_is_missed_or_needlessly_allowed() {
    let mut computer = Computer::new();
    let (mut wins, mut dangers) = (0, 0);
    for position in random_positions(150) {
        let player = position.turn();
        let is_safe = |spot| !forces_win(position.after(spot), !player, 1);
        let can_win = forces_win(position, player, 1);
        let must_take_care = position.legal_moves().any(is_safe) && !position.legal_moves().all(is_safe);
        wins += usize::from(can_win);
        dangers += usize::from(must_take_care);
        for &level in
            Opponent::TEN[2..8].iter().chain([&Opponent::Master]).filter(|_| can_win || must_take_care)
        {
            let spot = computer.choose(position, level, &CountingClock::new(0)).place;
            assert!(is_safe(spot), "{level:?} in {position:?}");
            assert_eq!(position.after(spot).outcome() == Some(Outcome::Win(player)), can_win);
        }
    }
    assert!(wins > 100 && dangers > 100);
}

#[test]
fn only_master_reads_the_clock_and_only_with_a_choice_to_make() {
    let mut computer = Computer::new();
    let forced = random_positions(100).filter(|position| position.legal_moves().count() == 1);
    let early = forced.max_by_key(|&position| empty_spots(position)).unwrap();
    for &level in Opponent::TEN {
        for (position, masters_readings) in [(Ultimate::default(), 7), (early, 0)] {
            let clock = CountingClock::new(7);
            computer.choose(position, level, &clock);
            assert_eq!(clock.readings.get(), if level == Opponent::Master { masters_readings } else { 0 });
        }
    }
}

#[test]
fn every_level_varies_its_opening() {
    let mut computer = Computer::new();
    for &level in Opponent::TEN {
        let mut opening = || computer.choose(Ultimate::default(), level, &CountingClock::new(1)).place;
        let first = opening();
        assert!((0..10).any(|_| opening() != first), "{level:?}");
    }
}

/// The outcomes for `level`, as X, with each side opening in turn. Without a `rival` it meets a beginner.
fn outcomes(level: Opponent, rival: Option<Opponent>, rounds: usize) -> Vec<Outcome> {
    let mut computer = Computer::new();
    let play = |round: usize| {
        let mut position = Ultimate::start(Mark::BOTH[round % 2]);
        loop {
            if let Some(outcome) = position.outcome() {
                return outcome;
            }
            let spot = match if position.turn() == Mark::X { Some(level) } else { rival } {
                Some(level) => computer.choose(position, level, &CountingClock::new(60)).place,
                None => beginners_move(position, &mut computer.dice),
            };
            position = position.after(spot);
        }
    };
    (0..rounds).map(play).collect()
}

fn beginners_move(position: Ultimate, dice: &mut Dice) -> Spot {
    let legal: Vec<_> = position.legal_moves().collect();
    let takes = |spot: &Spot| position.after(*spot).won_boards() != position.won_boards();
    let taking: Vec<_> = legal.iter().copied().filter(takes).collect();
    any_of(&taking, dice).or(any_of(&legal, dice)).unwrap()
}

fn share(outcomes: &[Outcome], wanted: Outcome) -> f32 {
    outcomes.iter().filter(|&&outcome| outcome == wanted).count() as f32 / outcomes.len() as f32
}

#[test]
fn each_level_beats_the_one_below_but_not_always() {
    // The benchmark has the levels above these, which take minutes.
    for pair in Opponent::TEN[..8].windows(2) {
        let outcomes = outcomes(pair[1], Some(pair[0]), 300);
        let score = share(&outcomes, Outcome::Win(Mark::X)) + share(&outcomes, Outcome::Draw) / 2.0;
        assert!((0.6..0.87).contains(&score), "{pair:?}: {score}");
    }
}

#[test]
fn a_beginner_often_beats_easy_but_not_always() {
    let outcomes = outcomes(Opponent::Easy, None, 1000);
    assert!(share(&outcomes, Outcome::Win(Mark::O)) > 1.0 / 3.0);
    assert!(share(&outcomes, Outcome::Win(Mark::X)) > 0.25);
}
