//! Every variant's engine behind one door.

use std::any::Any;

use rules::{Place, Rules, Solvable, Variant, with_solvable};

use crate::{
    big,
    classic::Plan,
    opponent::{Dice, Opponent},
    solver::Solver,
    think::{Candidate, Clock, Think, Thought, Worth},
    ultimate, weights,
};

/// Each is built when it is first asked.
pub struct Engines {
    /// Ultimate's, and those of the big boards.
    weights: [Vec<u8>; 2],
    ultimate: Option<ultimate::Searcher>,
    big: Option<big::Searcher>,
    /// That of the solvable game that was last asked about.
    solver: Option<Box<dyn Any>>,
}

impl Default for Engines {
    fn default() -> Self {
        Self::new([weights::ULTIMATE, weights::BIG].map(Vec::from))
    }
}

impl Engines {
    pub fn new(weights: [Vec<u8>; 2]) -> Self {
        Self { weights, ultimate: None, big: None, solver: None }
    }

    /// The move of `opponent`, or without one Master's best few.
    pub fn think(
        &mut self,
        position: Variant,
        opponent: Option<Opponent>,
        clock: Clock<'_>,
        dice: &mut Dice,
    ) -> Thought<Place> {
        match position {
            Variant::Ultimate(game) => ask(
                self.ultimate.get_or_insert_with(|| ultimate::Searcher::new(&self.weights[0])),
                game,
                opponent,
                clock,
                dice,
            ),
            Variant::Big(game) => ask(
                self.big.get_or_insert_with(|| big::Searcher::new(&self.weights[1])),
                game,
                opponent,
                clock,
                dice,
            ),
            // Its own pages have this too. A page that waits for a stranger has not.
            Variant::Classic(game) => {
                let square = Plan::of(opponent.unwrap_or(Opponent::Perfect), game).choose(dice);
                let unweighed = |square| Candidate {
                    place: Place::of(game.board(), square),
                    worth: Worth::Estimate(0.0),
                };
                Thought { candidates: square.map(unweighed).into_iter().collect(), nodes: 0 }
            }
            _ => with_solvable!(position, game => ask(self.solver(game), game, opponent, clock, dice))
                .unwrap_or(Thought { candidates: Vec::new(), nodes: 0 }),
        }
    }

    fn solver<G: Solvable>(&mut self, _: G) -> &mut Solver<G> {
        self.solver.take_if(|solver| !solver.is::<Solver<G>>());
        let solver = self.solver.get_or_insert_with(|| Box::new(Solver::<G>::default()));
        solver.downcast_mut().expect("any other game's was just dropped")
    }
}

fn ask<G: Rules>(
    engine: &mut impl Think<G>,
    position: G,
    opponent: Option<Opponent>,
    clock: Clock<'_>,
    dice: &mut Dice,
) -> Thought<Place> {
    let Thought { candidates, nodes } = match opponent {
        Some(opponent) => engine.choose(position, opponent, clock, dice),
        None => engine.weigh(position, clock, dice),
    };
    let placed = |Candidate { place, worth }| Candidate { place: Place::of(position.board(), place), worth };
    Thought { candidates: candidates.into_iter().map(placed).collect(), nodes }
}
