//! Finds the three stones that Master offers in Swap2.

use engine::{Dice, Opponent, Think, fixed_work, gomoku::Searcher};
use rules::{Gomoku, Mark, Opening, Round, Rules};

use crate::course::on_each_thread;

const FOR_EACH_THREAD: usize = 24;
/// One search can find a position level by chance, so all of these must. The last is about what Master has for a move.
const WORK: [u32; 3] = [300, 1_000, 2_500];
const LARGEST_LEAD: f32 = 0.07;

/// The lines of `crates/engine/swap2-offers.txt`.
pub fn level(seed: u64) -> Vec<String> {
    on_each_thread(seed, |dice| {
        let mut searcher = Searcher::default();
        std::iter::repeat_with(|| attempt(&mut searcher, dice)).flatten().take(FOR_EACH_THREAD).collect()
    })
}

fn attempt(searcher: &mut Searcher, dice: &mut Dice) -> Option<String> {
    let mut round = Round::of(Gomoku::new(Opening::Swap2), Mark::X);
    while round.position().turn() == Mark::X {
        let thought = searcher.choose(round.position(), Opponent::Level(9), &|| 0.0, dice);
        round = round.play(thought.candidates[0].place).ok()?;
    }
    let mut lead =
        |work| searcher.weigh(round.position(), &fixed_work(work), dice).candidates[0].worth.value();
    WORK.into_iter().all(|work| lead(work) < LARGEST_LEAD).then(|| round.move_names().join(" "))
}
