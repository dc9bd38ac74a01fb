//! Makes the stocks of puzzles, from seeded games between the middling levels.

use std::{collections::HashSet, fs, io, path::Path};

use engine::{
    Dice, Engines, Ladder, Opponent, daily, dice,
    forced::{Puzzle, winning_moves, wins_within},
    stock::PACK,
};
use rand::seq::IndexedRandom;
use rules::{Mark, Round, Rules, Variant};

use crate::{levels::choose, likeness::likeness, threat_puzzles};

struct Order {
    setup: &'static str,
    /// How many with a win in 1, 2, 3 and 4.
    counts: [usize; 4],
    /// The most of one length and one level, so that they spread.
    most_alike: usize,
    /// The most moves before a puzzle. In Vanishing that is well short of any draw by repetition.
    latest: usize,
}

const ORDERS: [Order; 3] = [
    Order { setup: "ultimate", counts: [40, 140, 160, 160], most_alike: 35, latest: 81 },
    Order { setup: "big-10-5", counts: [40, 60, 200, 200], most_alike: 70, latest: 44 },
    Order { setup: "vanishing", counts: [10, 30, 30, 30], most_alike: 100, latest: 9 },
];
const EARLIEST: usize = 5;
/// A level solves a puzzle if it does so every time in this many.
const TRIES: usize = 4;

/// The stocks of these `games`, or of all if none is named.
pub fn write(folder: &Path, games: &[String], seed: u64) -> io::Result<()> {
    let setups = ORDERS.iter().map(|order| order.setup).chain([threat_puzzles::SETUP]);
    let stocked: Vec<_> = setups
        .map(|setup| (setup, Variant::from_setup(setup).expect("the orders name real games")))
        .collect();
    let ids: Vec<_> = stocked.iter().map(|(_, game)| game.id()).collect();
    if let Some(unknown) = games.iter().find(|game| !ids.contains(&game.as_str())) {
        return Err(io::Error::other(format!("{unknown} has none: try one of {ids:?}")));
    }
    let mut index = String::new();
    for (setup, game) in stocked {
        if !games.is_empty() && !games.iter().any(|id| id == game.id()) {
            let kept = fs::read_to_string(folder.join("index.txt"))?;
            index.extend(kept.split_inclusive('\n').find(|line| line.starts_with(setup)));
            continue;
        }
        let stock = match ORDERS.iter().find(|order| order.setup == setup) {
            Some(order) => find(game, order, &mut dice(seed)),
            None => threat_puzzles::find(game, seed),
        };
        for (number, pack) in stock.chunks(PACK).enumerate() {
            let lines: String = pack.iter().map(|(_, puzzle)| puzzle.line() + "\n").collect();
            fs::write(folder.join(format!("{}-{number}.puzzles", game.id())), lines)?;
        }
        let levels: String = stock.iter().map(|(level, _)| level.to_string()).collect();
        index += &format!("{setup} {levels}\n");
    }
    fs::write(folder.join("index.txt"), index)
}

/// Each with the index of its level, the easiest first. No two come from one round.
fn find(game: Variant, order: &Order, dice: &mut Dice) -> Vec<(usize, Puzzle)> {
    let mut seen: HashSet<_> = (0..daily::COUNT).map(|day| likeness(daily::of(day).start)).collect();
    let (mut engines, mut wanted, mut stock) =
        (Engines::default(), order.counts, Vec::<(usize, Puzzle)>::new());
    while wanted != [0; 4] {
        let round = play(game, order.latest, &mut engines, dice);
        let longest = wanted.iter().rposition(|&count| count > 0).map_or(0, |index| index + 1);
        // A round's wins get shorter towards its end, and the long ones are the rare ones.
        let found = (EARLIEST.max(round.len().saturating_sub(12))..=round.len())
            .map(|count| round.up_to(count))
            .filter(|start| looks_won(start.position(), &mut engines, dice))
            .filter_map(|start| pose(start, longest))
            .find(|puzzle| wanted[puzzle.moves - 1] > 0 && !seen.contains(&likeness(puzzle.start)));
        let Some(puzzle) = found else { continue };
        let level = weakest_solver(puzzle, &mut engines, dice);
        if stock.iter().filter(|&&(own, other)| (own, other.moves) == (level, puzzle.moves)).count()
            < order.most_alike
        {
            seen.insert(likeness(puzzle.start));
            wanted[puzzle.moves - 1] -= 1;
            stock.push((level, puzzle));
        }
    }
    stock.sort_by_key(|&(level, puzzle)| (level, puzzle.moves));
    stock
}

fn play(game: Variant, latest: usize, engines: &mut Engines, dice: &mut Dice) -> Round<Variant> {
    let (levels, mut round) = (Ladder::of(game).levels, Round::of(game, Mark::X));
    let players =
        [(); 2].map(|()| *levels[levels.len() / 5..levels.len() / 2].choose(dice).expect("there are levels"));
    while round.outcome().is_none() && round.len() < latest {
        let (place, _) = choose(engines, round.position(), players[round.len() % 2], dice);
        round = round.play(place).expect("the engine's move is legal");
    }
    round
}

/// The exact search is slow to find that there is no win, so it is only asked where a quick one sees one.
fn looks_won(position: Variant, engines: &mut Engines, dice: &mut Dice) -> bool {
    position.big_board().is_none()
        || position.outcome().is_none() && choose(engines, position, Opponent::Level(7), dice).1
}

/// The shortest win from `start`, if at most two moves begin it, and most moves don't.
fn pose(start: Round<Variant>, longest: usize) -> Option<Puzzle> {
    let position = Some(start.position()).filter(|position| position.outcome().is_none())?;
    let moves = (1..=longest).find(|&moves| wins_within(position, moves))?;
    let right = winning_moves(position, moves).take(3).count();
    (right <= 2 && position.legal_moves().count() >= 3 * right).then_some(Puzzle { start, moves })
}

fn weakest_solver(puzzle: Puzzle, engines: &mut Engines, dice: &mut Dice) -> usize {
    let below_master =
        Ladder::of(puzzle.start.position()).levels.split_last().map_or(&[][..], |(_, rest)| rest);
    below_master
        .iter()
        .take_while(|&&level| !(0..TRIES).all(|_| solves(puzzle, level, engines, dice)))
        .count()
}

fn solves(puzzle: Puzzle, level: Opponent, engines: &mut Engines, dice: &mut Dice) -> bool {
    let mut round = puzzle.start;
    for spent in 0..puzzle.moves {
        let (place, _) = choose(engines, round.position(), level, dice);
        if !puzzle.is_right(round.position(), spent, place) {
            return false;
        }
        round = round.play(place).expect("the engine's move is legal");
        let Some(answer) = puzzle.answer(round, spent + 1) else { break };
        round = round.play(answer).expect("the defence is legal");
    }
    true
}

#[cfg(test)]
mod tests {
    use engine::{forced::goes_by_threats, stock::Stock};
    use rules::Outcome;

    use super::*;

    fn shipped(stock: Stock) -> Vec<Puzzle> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../engine/puzzles");
        let read =
            |number| Stock::puzzle(number, &fs::read_to_string(folder.join(stock.pack(number))).unwrap());
        (1..=stock.count()).map(|number| read(number).unwrap()).collect()
    }

    #[test]
    fn exact_search_proves_every_puzzle_and_the_defence_takes_it_to_its_full_length() {
        for puzzle in Stock::all().flat_map(shipped) {
            let (mut round, solver) = (puzzle.start, puzzle.start.position().turn());
            assert!(!wins_within(round.position(), puzzle.moves - 1), "{}", puzzle.line());
            for spent in 0..puzzle.moves {
                round = round.play(puzzle.right_move(round.position(), spent).unwrap()).unwrap();
                round = puzzle.answer(round, spent + 1).map_or(round, |answer| round.play(answer).unwrap());
            }
            assert_eq!(round.outcome(), Some(Outcome::Win(solver)), "{}", puzzle.line());
        }
    }

    #[test]
    fn each_stock_has_every_length_and_no_twin_of_another_puzzle_or_of_a_daily() {
        let mut seen: HashSet<_> = (0..daily::COUNT).map(|day| likeness(daily::of(day).start)).collect();
        assert_eq!(Stock::all().map(Stock::count).collect::<Vec<_>>(), [500, 500, 100, 500]);
        for stock in Stock::all() {
            let puzzles = shipped(stock);
            assert_eq!(
                puzzles.iter().map(|puzzle| puzzle.moves).collect::<HashSet<_>>(),
                if goes_by_threats(stock.game) { 2..=8 } else { 1..=4 }.collect()
            );
            assert!(puzzles.iter().all(|puzzle| puzzle.start.position().setup() == stock.game.setup()));
            assert!(puzzles.iter().all(|puzzle| seen.insert(likeness(puzzle.start))));
            assert!(stock.rating(1) < stock.rating(stock.count()));
        }
    }

    #[test]
    fn a_mirror_is_a_twin_and_another_order_in_vanishing_is_not() {
        let of = |line| likeness(Puzzle::read(line).unwrap().start);
        assert_eq!(of("ultimate 1 5112"), of("ultimate 1 5996"));
        assert_ne!(of("ultimate 1 5112"), of("ultimate 1 5113"));
        assert_ne!(of("vanishing 1 1524"), of("vanishing 1 2514"));
    }
}
