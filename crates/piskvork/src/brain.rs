//! Chooses Master's stones within a given time.

use std::time::Duration;

use engine::{Dice, Opponent, Think, big, dice, gomoku};
use rules::{Act, Big, Gomoku, Opening, Point, Rules, Shape, Swap};

use crate::stones::{Crossing, Stones};

/// The time since the manager's command.
pub type Stopwatch<'a> = &'a dyn Fn() -> Duration;

pub struct Brain {
    five_or_more: big::Searcher,
    exactly_five: gomoku::Searcher,
    dice: Dice,
}

/// From 0 now to 1 at the `deadline`.
fn clock(stopwatch: Stopwatch<'_>, deadline: Duration) -> impl Fn() -> f32 {
    let began = stopwatch();
    move || match stopwatch() {
        now if now >= deadline => 1.0,
        now => (now - began).div_duration_f32(deadline - began),
    }
}

impl Brain {
    /// It thinks once under each rule, so that no move's time goes on building tables.
    pub fn new(seed: u64) -> Self {
        let mut brain = Self {
            five_or_more: big::Searcher::default(),
            exactly_five: gomoku::Searcher::default(),
            dice: dice(seed),
        };
        brain.five_or_more.weigh(Big::new(Shape::default()), &|| 1.0, &mut brain.dice);
        brain.exactly_five.weigh(Gomoku::default(), &|| 1.0, &mut brain.dice);
        brain
    }

    /// The next stone among `stones`, by the rules of the empty `board`.
    pub fn play(
        &mut self,
        stones: &Stones,
        board: Big,
        stopwatch: Stopwatch<'_>,
        deadline: Duration,
    ) -> Result<Crossing, String> {
        let (position, clock) = (stones.unfinished(board)?, clock(stopwatch, deadline));
        let thought = if board.is_exact() {
            self.exactly_five.of_stones().choose(position, Opponent::Master, &clock, &mut self.dice)
        } else {
            self.five_or_more.choose(position, Opponent::Master, &clock, &mut self.dice)
        };
        Ok(thought.candidates[0].place.into())
    }

    /// Its part in Swap2 after these `moves`: the stones that it places, and then any choice.
    pub fn open(&mut self, moves: Vec<Point>, stopwatch: Stopwatch<'_>, deadline: Duration) -> Vec<Act> {
        let mut position = moves.into_iter().map(Act::Stone).fold(Gomoku::new(Opening::Swap2), Gomoku::after);
        let (player, mut acts) = (position.turn(), Vec::new());
        while let Some(swap) = position.swap().filter(|_| position.turn() == player) {
            // A stone may follow a choice, and needs time too.
            let deadline =
                if matches!(swap, Swap::Answer | Swap::LastWord) { deadline / 2 } else { deadline };
            let thought = self.exactly_five.choose(
                position,
                Opponent::Master,
                &clock(stopwatch, deadline),
                &mut self.dice,
            );
            acts.push(thought.candidates[0].place);
            position = position.after(thought.candidates[0].place);
        }
        acts
    }
}
