//! The computer for big boards, against plain search, known cases and its own weaker levels.

use std::{cell::Cell, collections::HashSet};

use engine::{Candidate, Dice, Opponent, Prospect, Think, Thought, Verdict, Worth, big::Searcher, dice};
use rand::seq::IteratorRandom;
use rules::{Big, Grid, Mark, Outcome, Point, Rules, Shape};

/// Time in readings of the clock, of which a millisecond has about four.
const BRIEF: u32 = 40;
/// Still a small part of what Master has in play.
const IN_A_MATCH: u32 = 160;
const AMPLE: u32 = 4_000;

struct Computer {
    searcher: Searcher,
    dice: Dice,
    /// How often the last search read the clock.
    readings: Cell<u32>,
}

impl Computer {
    fn new() -> Self {
        Self { searcher: Searcher::default(), dice: dice(1), readings: Cell::new(0) }
    }

    /// Weighs the position if there is no `level`.
    fn think(&mut self, position: Big, level: Option<Opponent>, time: u32) -> Thought<Point> {
        self.readings.set(0);
        let clock = || {
            self.readings.set(self.readings.get() + 1);
            self.readings.get() as f32 / time as f32
        };
        match level {
            Some(level) => self.searcher.choose(position, level, &clock, &mut self.dice),
            None => self.searcher.weigh(position, &clock, &mut self.dice),
        }
    }

    fn choose(&mut self, position: Big, level: Opponent, time: u32) -> Candidate<Point> {
        let candidates = self.think(position, Some(level), time).candidates;
        assert_eq!(candidates.len(), 1);
        candidates[0]
    }

    /// A player without a level is the beginner.
    fn play_out(&mut self, mut position: Big, players: [Option<Opponent>; 2]) -> Outcome {
        loop {
            if let Some(outcome) = position.outcome() {
                return outcome;
            }
            let place = match players[position.turn() as usize] {
                Some(level) => self.choose(position, level, IN_A_MATCH).place,
                None => beginners_move(position, &mut self.dice),
            };
            position = position.play(place).unwrap();
        }
    }

    /// The share of the points that `level` takes, opening every other round.
    fn share(&mut self, size: usize, level: Opponent, other: Option<Opponent>, rounds: usize) -> f32 {
        let points = |round: usize| match self
            .play_out(empty(size).restarted(Mark::BOTH[round % 2]), [Some(level), other])
        {
            Outcome::Win(Mark::X) => 1.0,
            Outcome::Draw => 0.5,
            Outcome::Win(Mark::O) => 0.0,
        };
        (0..rounds).map(points).sum::<f32>() / rounds as f32
    }
}

fn empty(size: usize) -> Big {
    Big::new(Shape::new(size, None).unwrap())
}

fn after(size: usize, moves: &str) -> Big {
    let play = |position: Big, name| position.play(position.place_named(name).unwrap()).unwrap();
    moves.split('-').fold(empty(size), play)
}

fn every_start() -> impl Iterator<Item = Big> {
    let shapes =
        Shape::SIZES.flat_map(|size| Shape::lines(size).flat_map(move |line| Shape::new(size, Some(line))));
    shapes.flat_map(|shape| Mark::BOTH.map(|opener| Big::new(shape).restarted(opener)))
}

/// Random moves that leave no threat to win at once, until `left` points are empty or there is none.
fn quiet_position(mut position: Big, left: usize, dice: &mut Dice) -> Big {
    while position.legal_moves().count() > left {
        let next = position.legal_moves().map(|place| position.after(place));
        let Some(next) = next.filter(|next| next.threats(position.turn()).count() == 0).choose(dice) else {
            break;
        };
        position = next;
    }
    position
}

/// Extends its own longest line.
fn beginners_move(position: Big, dice: &mut Dice) -> Point {
    let run = |from: Point, down: isize, right: isize| {
        let point = |steps| {
            position.point(
                from.row().wrapping_add_signed(down * steps),
                from.column().wrapping_add_signed(right * steps),
            )
        };
        (1..).map_while(point).take_while(|&point| position.mark_on(point) == Some(position.turn())).count()
    };
    let length = |from| {
        [(0, 1), (1, 0), (1, 1), (1, -1)]
            .map(|(down, right)| run(from, down, right) + run(from, -down, -right))
            .into_iter()
            .max()
    };
    let longest = position.legal_moves().map(length).max().unwrap();
    position.legal_moves().filter(|&point| length(point) == longest).choose(dice).unwrap()
}

/// Whether `winner` can force a line within `moves` of its own, by the rules alone.
fn wins_within(position: Big, winner: Mark, moves: usize) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome == Outcome::Win(winner);
    }
    let mover = position.turn();
    if moves == 0 || position.threats(mover).next().is_some() {
        return moves > 0 && mover == winner;
    }
    let block = position.threats(!mover).next();
    let mut next = position
        .legal_moves()
        .filter(|&place| block.is_none_or(|block| block == place))
        .map(|place| position.after(place));
    if mover == winner {
        moves > 1 && next.any(|next| wins_within(next, winner, moves - 1))
    } else {
        next.all(|next| wins_within(next, winner, moves))
    }
}

fn assert_true(position: Big, place: Point, Prospect { verdict, moves }: Prospect) {
    let (next, mover) = (position.after(place), position.turn());
    let holds = match verdict {
        Verdict::Win => wins_within(next, mover, moves - 1),
        Verdict::Loss => wins_within(next, !mover, moves),
        Verdict::Draw => !Mark::BOTH.into_iter().any(|mark| wins_within(next, mark, usize::MAX)),
    };
    assert!(holds, "{place:?} is no {verdict:?} in {moves} in {position:?}");
}

fn proven(verdict: Verdict, moves: usize) -> Worth {
    Worth::Proven(Prospect { verdict, moves })
}

#[test]
fn late_positions_are_solved_as_plain_search_solves_them() {
    let (mut computer, mut verdicts) = (Computer::new(), HashSet::new());
    for start in (0..20).flat_map(|_| every_start().take(10)) {
        let mut position = quiet_position(start, 9, &mut computer.dice);
        while position.outcome().is_none() && position.legal_moves().count() <= 9 {
            let candidates = computer.think(position, None, AMPLE).candidates;
            for candidate in &candidates {
                let Worth::Proven(prospect) = candidate.worth else { panic!("unsolved: {position:?}") };
                assert_true(position, candidate.place, prospect);
                verdicts.insert(prospect.verdict as i8);
            }
            let wins = |mark| f32::from(wins_within(position, mark, usize::MAX));
            assert_eq!(candidates[0].worth.value(), wins(position.turn()) - wins(!position.turn()));
            position = position.after(position.legal_moves().choose(&mut computer.dice).unwrap());
        }
    }
    assert_eq!(verdicts.len(), 3);
}

#[test]
fn proofs_from_a_hurried_search_hold_against_every_defence() {
    let (mut computer, mut checked) = (Computer::new(), 0);
    for round in 0..150 {
        let (size, left) = [(5, 18), (6, 26), (7, 24)][round % 3];
        let position = quiet_position(empty(size), left, &mut computer.dice);
        for Candidate { place, worth } in computer.think(position, None, round as u32 % BRIEF).candidates {
            if let Worth::Proven(prospect @ Prospect { moves: 3..=4, .. }) = worth {
                assert_true(position, place, prospect);
                checked += 1;
            }
        }
    }
    assert!(checked > 50, "only {checked} proofs");
}

#[test]
fn master_keeps_the_promise_of_a_proven_win() {
    let (mut computer, mut longest) = (Computer::new(), 0);
    for _ in 0..12 {
        let (mut position, mut promised) = (quiet_position(empty(10), 92, &mut computer.dice), None);
        while position.outcome().is_none() {
            let is_masters_turn = position.turn() == Mark::X;
            let level = if is_masters_turn { Opponent::Master } else { Opponent::Sharp };
            let Candidate { place, worth } = computer.choose(position, level, BRIEF);
            if let (true, Worth::Proven(Prospect { verdict: Verdict::Win, moves })) = (is_masters_turn, worth)
            {
                assert!(promised.is_none_or(|promised| moves < promised), "dithers in {position:?}");
                (promised, longest) = (Some(moves), longest.max(moves));
            }
            position = position.play(place).unwrap();
        }
        assert!(promised.is_none_or(|moves| moves == 1));
    }
    assert!(longest > 5);
}

#[test]
fn weighing_gives_three_legal_moves_in_order_on_any_board_in_any_time() {
    let mut computer = Computer::new();
    for (start, time) in every_start().zip([0, 1, 7].into_iter().cycle()) {
        let mut position = start;
        while position.outcome().is_none() {
            let candidates = computer.think(position, None, time).candidates;
            let places: HashSet<_> = candidates.iter().map(|candidate| candidate.place).collect();
            assert_eq!(places.len(), position.legal_moves().count().min(3));
            assert!(places.iter().all(|&place| position.check(place).is_ok()));
            assert!(candidates.is_sorted_by(|better, worse| better.worth.value() >= worse.worth.value()));
            assert!(computer.readings.get() <= time.max(1), "ran on after its time");
            position = position.after(candidates[0].place);
        }
        assert_eq!(computer.think(position, None, time).candidates, []);
    }
}

#[test]
fn from_casual_up_no_win_or_block_in_one_is_missed() {
    let (mut computer, mut urgent) = (Computer::new(), 0);
    for mut position in every_start() {
        while position.outcome().is_none() {
            let threats =
                |mark| Some(position.threats(mark).collect::<Vec<_>>()).filter(|all| !all.is_empty());
            if let Some(right) = threats(position.turn()).or(threats(!position.turn())) {
                urgent += 1;
                for (&level, time) in Opponent::TEN[3..].iter().flat_map(|level| [(level, 0), (level, BRIEF)])
                {
                    assert!(
                        right.contains(&computer.choose(position, level, time).place),
                        "{level:?}: {position:?}"
                    );
                }
            }
            position = position.after(position.legal_moves().choose(&mut computer.dice).unwrap());
        }
    }
    assert!(urgent > 100);
}

#[test]
fn a_gap_that_would_make_six_is_blocked_at_once() {
    let (mut computer, position) = (Computer::new(), after(15, "a8-a1-b8-c1-c8-e1-e8-g1-f8"));
    for &level in &Opponent::TEN[3..] {
        assert_eq!(position.move_name(computer.choose(position, level, AMPLE).place), "d8");
        assert!(computer.readings.get() < 2 * BRIEF);
    }
}

#[test]
fn wins_and_losses_count_the_winners_moves() {
    let mut computer = Computer::new();
    for (moves, worth) in [
        ("f8-a1-g8-o1-h6-a15-h7-o15", proven(Verdict::Win, 3)),
        ("f8-a1-g8-o1-h6-a15-h7-o15-h8", proven(Verdict::Loss, 2)),
        ("f8-a1-g8-o1-h8-a15", proven(Verdict::Win, 2)),
        ("f8-a1-g8-o1-h8-a15-i8", proven(Verdict::Loss, 1)),
        ("f8-a1-g8-o1-h8-a15-i8-j8", proven(Verdict::Win, 1)),
    ] {
        assert_eq!(computer.choose(after(15, moves), Opponent::Master, AMPLE).worth, worth, "{moves}");
        assert!(computer.readings.get() < 2 * BRIEF, "{moves} took long");
    }
}

#[test]
fn a_win_is_proven_though_its_first_move_only_threatens_a_run_of_fours() {
    let position = after(15, "h12-i13-h11-g11-i11-i10-f10-j10-g10-f9-h10-g9-e9-h9-j9-i9-g8-d8-h8-f8");
    let Candidate { place, worth } = Computer::new().choose(position, Opponent::Master, 3 * AMPLE);
    assert_eq!((position.move_name(place).as_str(), worth.verdict()), ("g12", Some(Verdict::Win)));
}

#[test]
fn with_no_line_left_it_is_a_draw_at_once() {
    let position = after(4, "a1-b1-c2-d2-d3-c3-b4-a4-d1-a2-d4");
    let position = position.after(position.place_named("c4").unwrap());
    let thought = Computer::new().think(position, Some(Opponent::Master), AMPLE);
    assert_eq!((thought.candidates[0].worth, thought.nodes), (proven(Verdict::Draw, 0), 0));
}

#[test]
fn master_never_loses_on_four_by_four_whatever_is_played() {
    fn explore(computer: &mut Computer, position: Big, seen: &mut HashSet<Big>) {
        assert_ne!(position.outcome(), Some(Outcome::Win(Mark::O)), "{position:?}");
        if position.outcome().is_some() || !seen.insert(position) {
            return;
        }
        let moves = match position.turn() {
            Mark::X => vec![computer.choose(position, Opponent::Master, BRIEF).place],
            // Every other opening is one of these, turned or mirrored.
            Mark::O if seen.len() == 1 => {
                ["a1", "b1", "b2"].map(|name| position.place_named(name).unwrap()).into()
            }
            Mark::O => position.legal_moves().collect(),
        };
        moves.into_iter().for_each(|place| explore(computer, position.after(place), seen));
    }
    for opener in Mark::BOTH {
        explore(&mut Computer::new(), empty(4).restarted(opener), &mut HashSet::new());
    }
}

#[test]
fn weaker_levels_ignore_the_clock_and_what_master_found() {
    let (mut fresh, mut hinted, mut position) = (Computer::new(), Computer::new(), after(10, "e5-f6"));
    for seed in 0..20 {
        let Some(hint) = hinted.think(position, None, BRIEF).candidates.pop() else { break };
        for &level in &Opponent::TEN[..8] {
            (fresh.dice, hinted.dice) = (dice(seed), dice(seed));
            assert_eq!(fresh.think(position, Some(level), 0), hinted.think(position, Some(level), AMPLE));
            assert_eq!(hinted.readings.get(), 0);
        }
        position = position.after(hint.place);
    }
}

#[test]
fn every_level_varies_its_reply_and_stays_near_the_action() {
    let (mut computer, position) = (Computer::new(), after(15, "h8"));
    for &level in Opponent::TEN {
        let replies: HashSet<_> = (0..30).map(|_| computer.choose(position, level, BRIEF).place).collect();
        assert!(replies.len() > 2, "{level:?}");
        assert!(
            replies.iter().all(|reply| reply.row().abs_diff(7).max(reply.column().abs_diff(7)) <= 2),
            "{level:?}"
        );
    }
}

#[test]
fn each_level_beats_the_one_below_and_a_beginner_often_beats_the_first() {
    let mut computer = Computer::new();
    let share = computer.share(15, Opponent::Level(1), None, 200);
    assert!((0.25..0.67).contains(&share), "level 1 took {share}");
    // The benchmark has the levels above these, which take minutes.
    for pair in Opponent::TEN[..7].windows(2) {
        let share = computer.share(15, pair[1], Some(pair[0]), 200);
        assert!((0.6..0.88).contains(&share), "{:?} took {share}", pair[1]);
    }
}
