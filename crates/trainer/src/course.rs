//! The loop that every game learns by: play with the latest weights, and fit them to the latest games.

use std::{collections::VecDeque, thread};

use engine::{Dice, Think, dice};
use rand::seq::IndexedRandom;
use rules::Rules;

/// Fixed, so that a seed gives the same weights with any number of cores.
const THREADS: u64 = 2;

/// For checks and openings.
pub const OTHER_SEED: u64 = u32::MAX as u64;

pub struct Plan {
    pub generations: usize,
    /// In each.
    pub games: usize,
    /// How many generations' games are learned from.
    pub window: usize,
    /// After each generation, and their size.
    pub batches: usize,
    pub batch: usize,
}

pub trait Model {
    type Game: Rules;
    type Searcher: Think<Self::Game>;
    type Sample: Send;

    const PLAN: Plan;

    fn new(dice: &mut Dice) -> Self;
    fn searcher(weights: &[u8]) -> Self::Searcher;
    /// A start from which either side may win.
    fn opening(searcher: &mut Self::Searcher, dice: &mut Dice) -> Self::Game;
    /// One that may be far from even. Where most rounds swing by themselves, any will do.
    fn any_opening(searcher: &mut Self::Searcher, dice: &mut Dice) -> Self::Game {
        Self::opening(searcher, dice)
    }
    /// One game. `progress` runs from 0 to 1 over the whole course.
    fn play(searcher: &mut Self::Searcher, progress: f32, dice: &mut Dice) -> Vec<Self::Sample>;
    /// Takes one step at that share of its full pace, and gives the loss before it.
    fn fit(&mut self, batch: &[&Self::Sample], pace: f32) -> f32;
    fn weights(&self) -> Vec<i16>;
}

/// Gives the weights' file. Each generation is reported with its number and its mean loss.
pub fn train<M: Model>(plan: &Plan, seed: u64, mut report: impl FnMut(usize, f32)) -> Vec<u8> {
    let mut own_dice = dice(seed);
    let (mut model, mut samples, mut sizes) = (M::new(&mut own_dice), Vec::new(), VecDeque::new());
    let file = |model: &M| model.weights().into_iter().flat_map(i16::to_le_bytes).collect::<Vec<_>>();
    for generation in 0..plan.generations {
        let (progress, weights) = (generation as f32 / plan.generations as f32, file(&model));
        let new = on_each_thread(seed << 32 | generation as u64, |dice| {
            let mut searcher = M::searcher(&weights);
            (0..plan.games as u64 / THREADS).flat_map(|_| M::play(&mut searcher, progress, dice)).collect()
        });
        sizes.push_back(new.len());
        samples.extend(new);
        // Early games are poor, so the window grows with the course.
        while sizes.len() > plan.window.min(2 + generation / 2) {
            samples.drain(..sizes.pop_front().unwrap_or_default());
        }
        let pace = (1.0 - progress) * (1.0 - progress) + 0.02;
        let mut fit = |_| {
            model
                .fit(&(0..plan.batch).filter_map(|_| samples.choose(&mut own_dice)).collect::<Vec<_>>(), pace)
        };
        let loss = (0..plan.batches).map(&mut fit).sum::<f32>() / plan.batches as f32;
        report(generation + 1, loss);
    }
    file(&model)
}

/// Each has dice of its own, and their results come in a fixed order.
pub fn on_each_thread<T: Send>(seed: u64, work: impl Fn(&mut Dice) -> Vec<T> + Sync) -> Vec<T> {
    let work = &work;
    thread::scope(|scope| {
        let threads: Vec<_> = (0..THREADS)
            .map(|thread| scope.spawn(move || work(&mut dice(seed.wrapping_mul(THREADS) + thread))))
            .collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("self-play never panics")).collect()
    })
}

/// What each position of a game should have been valued at: a mix of its search's value and of what came after it.
/// Each of the `searches` is that value, for the side to move, and whether it then played the best move.
pub fn targets(searches: &[(f32, bool)], last: f32, hindsight: f32) -> Vec<f32> {
    let mut next = last;
    let mut target = |&(value, played_best): &(f32, bool)| {
        next = if played_best { value + hindsight * (-next - value) } else { value };
        next
    };
    let mut targets: Vec<_> = searches.iter().rev().map(&mut target).collect();
    targets.reverse();
    targets
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{big::BigModel, five::FiveModel, ultimate::UltimateModel};

    fn learns_the_same_from_one_seed<M: Model>(games: usize) {
        let (mut dice, mut searcher) = (dice(1), M::searcher(&[]));
        let samples: Vec<_> = (0..games).flat_map(|_| M::play(&mut searcher, 0.0, &mut dice)).collect();
        let (mut model, batch) = (M::new(&mut dice), Vec::from_iter(&samples));
        let losses: Vec<_> = (0..60).map(|_| model.fit(&batch, 1.0)).collect();
        assert!(losses[59] < 0.8 * losses[0], "{losses:?}");
        let plan = Plan { generations: 2, games: 2, window: 2, batches: 3, batch: 16 };
        let [one, again, other] = [1, 1, 2].map(|seed| train::<M>(&plan, seed, |_, _| ()));
        assert!(one == again && one != other);
    }

    #[test]
    fn ultimates_loss_falls() {
        learns_the_same_from_one_seed::<UltimateModel>(4);
    }

    #[test]
    fn the_loss_of_masters_network_falls() {
        learns_the_same_from_one_seed::<FiveModel>(4);
    }

    #[test]
    fn the_big_boards_loss_falls() {
        learns_the_same_from_one_seed::<BigModel<false>>(8);
        learns_the_same_from_one_seed::<BigModel<true>>(8);
    }
}
