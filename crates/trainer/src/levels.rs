//! Rates each game's levels, by a match between each and the one below.

use engine::{Dice, Engines, Ladder, Opponent, fixed_work};
use rules::{Grid, Mark, Outcome, Place, Rules, Variant};

use crate::course::{OTHER_SEED, on_each_thread};

/// One board for each rating that a player has.
pub const BOARDS: [&str; 7] =
    ["classic", "vanishing", "reverse", "big-6-4", "ultimate", "big-15-5", "gomoku-swap2"];
/// About what Master gets done for a move on a laptop.
const MASTERS_WORK: u32 = 2_500;
/// For each of the ten, against the one below. The stronger take longer.
const GAMES: [usize; 10] = [0, 2_000, 2_000, 2_000, 2_000, 1_000, 600, 300, 100, 40];
/// Even the weakest level has to search for its part in Swap2.
const MOST_GAMES_WITH_A_CHOICE: usize = 400;

/// The move of `level`, and whether it has proved that it wins.
pub fn choose(engines: &mut Engines, position: Variant, level: Opponent, dice: &mut Dice) -> (Place, bool) {
    let best = engines.think(position, Some(level), &fixed_work(MASTERS_WORK), dice).candidates[0];
    (best.place, best.worth.value() == 1.0)
}

/// The points of `mark`.
fn play(
    engines: &mut Engines,
    mut position: Variant,
    levels: [Opponent; 2],
    mark: Mark,
    dice: &mut Dice,
) -> f64 {
    loop {
        match position.outcome() {
            Some(Outcome::Win(winner)) => return f64::from(winner == mark),
            Some(Outcome::Draw) => return 0.5,
            None => {}
        }
        let level = levels[usize::from(position.turn() == mark)];
        let (place, is_won) = choose(engines, position, level, dice);
        if is_won && level == Opponent::Master {
            return f64::from(position.turn() == mark);
        }
        position = position.after(place);
    }
}

/// The score of the second of `levels`, with each opening in turn, as a player meets them.
fn score(game: Variant, levels: [Opponent; 2], games: usize) -> f64 {
    let points = on_each_thread(OTHER_SEED, |dice| {
        let mut engines = Engines::default();
        let marks = Mark::BOTH.into_iter().cycle().take(games / 2);
        marks.map(|mark| play(&mut engines, game, levels, mark, dice)).collect()
    });
    // One draw more, so that a clean sweep has a rating too.
    (points.iter().sum::<f64>() + 0.5) / (points.len() + 1) as f64
}

/// The scores and the ratings, for `crates/engine/src/ladder.rs`. No level is rated below a weaker one.
pub fn rate(game: Variant) -> String {
    let (ladder, mut ratings, mut scores) = (Ladder::of(game), vec![Ladder::LOWEST_RATING], Vec::new());
    for (index, pair) in ladder.levels.windows(2).enumerate() {
        let most = if game.choice_count() > 0 { MOST_GAMES_WITH_A_CHOICE } else { usize::MAX };
        let score = score(game, [pair[0], pair[1]], GAMES[index + 1].min(most));
        ratings.push(ratings[index] + (40.0 * (score / (1.0 - score)).log10()).round() as u16 * 10);
        scores.push(format!("{:.0}%", 100.0 * score));
        eprintln!("Level {} scored {}", index + 2, scores[index]);
    }
    format!("{}: {ratings:?}, from {}", game.setup(), scores.join(", "))
}
