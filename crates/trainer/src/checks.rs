//! Checks on a game's weights: how they do against others, and whether their chances come true.

use engine::{Candidate, Dice, Opponent, Think, Worth, fixed_work};
use rules::{Mark, Move, Outcome, Rules};

use crate::course::{Model, OTHER_SEED, on_each_thread};

const GAMES: usize = 400;
/// In readings of the clock for each move: a few milliseconds.
const WORK: u32 = 20;
/// A tenth of what a review gives a position.
const WORK_OF_CHANCES: u32 = 40;
const BANDS: usize = 5;
/// Ultimate's chances were fitted to games from `OTHER_SEED`, so those can't check them.
const SEED_OF_CHANCES: u64 = 7_000;

/// X's points, and X's chances as each move's search saw them.
fn play<M: Model>(
    mut game: M::Game,
    mut choose: impl FnMut(M::Game) -> Candidate<Move<M::Game>>,
) -> (f32, Vec<f32>) {
    let mut chances = Vec::new();
    loop {
        match game.outcome() {
            Some(Outcome::Win(winner)) => return (f32::from(winner == Mark::X), chances),
            Some(Outcome::Draw) => return (0.5, chances),
            None => {}
        }
        let best = choose(game);
        if let Worth::Estimate(value) = best.worth {
            chances.push(0.5 + if game.turn() == Mark::X { value } else { -value } / 2.0);
        }
        game = game.after(best.place);
    }
}

fn best<M: Model>(searcher: &mut M::Searcher, game: M::Game, dice: &mut Dice) -> Candidate<Move<M::Game>> {
    searcher.choose(game, Opponent::Master, &fixed_work(WORK), dice).candidates[0]
}

/// The first's score, with each opening played from both sides.
pub fn duel<M: Model>(weights: [&[u8]; 2]) -> String {
    let pairs = on_each_thread(OTHER_SEED, |dice| {
        let mut searchers = weights.map(M::searcher);
        let mut pair = |_| {
            let opening = M::opening(&mut searchers[0], dice);
            let [as_x, as_o] = Mark::BOTH.map(|first| {
                play::<M>(opening, |game| {
                    best::<M>(&mut searchers[usize::from(game.turn() != first)], game, dice)
                })
                .0
            });
            (as_x + 1.0 - as_o) / 2.0
        };
        (0..GAMES / 4).map(&mut pair).collect()
    });
    let (count, mean) = (pairs.len() as f32, pairs.iter().sum::<f32>() / pairs.len() as f32);
    let spread = (pairs.iter().map(|score| (score - mean).powi(2)).sum::<f32>() / count / count).sqrt();
    format!("{:.1}% ± {:.1} in {GAMES} games, with 95% confidence", 100.0 * mean, 196.0 * spread)
}

/// For each band of chances: what a review foretold, and what X then scored in self-play.
pub fn chances<M: Model>(weights: &[u8]) -> String {
    let games = on_each_thread(SEED_OF_CHANCES, |dice| {
        let mut searcher = M::searcher(weights);
        (0..GAMES / 2)
            .map(|_| {
                let opening = M::any_opening(&mut searcher, dice);
                play::<M>(opening, |game| {
                    searcher.weigh(game, &fixed_work(WORK_OF_CHANCES), dice).candidates[0]
                })
            })
            .collect()
    });
    let line = |band: usize| {
        let all =
            games.iter().flat_map(|(points, chances)| chances.iter().map(move |&chance| (chance, *points)));
        let (foretold, scored): (Vec<_>, Vec<_>) =
            all.filter(|(chance, _)| (chance * BANDS as f32) as usize == band).unzip();
        let percent = |values: &[f32]| 100.0 * values.iter().sum::<f32>() / values.len() as f32;
        format!(
            "Foretold {:.0}%, scored {:.0}%, in {} positions",
            percent(&foretold),
            percent(&scored),
            scored.len()
        )
    };
    (0..BANDS).map(line).collect::<Vec<_>>().join("\n")
}
