//! Every variant's engine behind one door.

use std::any::Any;

use rules::{Move, Place, Rules, Solvable, Variant, with_solvable};

use crate::{
    big,
    classic::Plan,
    gomoku,
    insight::{Insight, Listener},
    opponent::{Dice, Opponent},
    solver::Solver,
    think::{Candidate, Clock, Think, Thought, Worth},
    ultimate, weights,
};

/// By a game's id.
type WeightsOf = dyn Fn(&str) -> Vec<u8>;

/// It keeps the engine of the game that it was last asked about.
pub struct Engines {
    weights: Box<WeightsOf>,
    kept: Option<Box<dyn Any>>,
}

impl Default for Engines {
    fn default() -> Self {
        Self { weights: Box::new(weights::shipped), kept: None }
    }
}

impl Engines {
    /// For one game, with its `weights` if it has any.
    pub fn new(weights: Vec<u8>) -> Self {
        Self { weights: Box::new(move |_| weights.clone()), kept: None }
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
            Variant::Ultimate(game) => {
                ask(self.engine(game, ultimate::Searcher::new), game, opponent, clock, dice)
            }
            Variant::Gomoku(game) => {
                ask(self.engine(game, gomoku::Searcher::new), game, opponent, clock, dice)
            }
            Variant::Big(game) => ask(self.engine(game, big::Searcher::new), game, opponent, clock, dice),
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

    /// Master searches an unfinished `position` until the `listener` has heard enough. The solved games need no such search.
    pub fn ponder(&mut self, position: Variant, dice: &mut Dice, listener: Listener<'_, Place>) {
        match position {
            _ if position.outcome().is_some() => {}
            Variant::Ultimate(game) => {
                self.engine(game, ultimate::Searcher::new).ponder(game, dice, &mut told(game, listener))
            }
            Variant::Gomoku(game) => {
                self.engine(game, gomoku::Searcher::new).ponder(game, dice, &mut told(game, listener))
            }
            Variant::Big(game) => {
                self.engine(game, big::Searcher::new).ponder(game, &mut told(game, listener))
            }
            _ => {}
        }
    }

    fn solver<G: Solvable>(&mut self, game: G) -> &mut Solver<G> {
        self.engine(game, |_| Solver::default())
    }

    fn engine<E: Any>(&mut self, game: impl Rules, build: fn(&[u8]) -> E) -> &mut E {
        self.kept.take_if(|kept| !kept.is::<E>());
        let kept = self.kept.get_or_insert_with(|| Box::new(build(&(self.weights)(game.id()))));
        kept.downcast_mut().expect("any other game's was just dropped")
    }
}

fn told<G: Rules>(game: G, listener: Listener<'_, Place>) -> impl FnMut(Insight<Move<G>>) -> bool {
    move |insight| listener(insight.map(|place| Place::of(game.board(), place)))
}

fn ask<G: Rules>(
    engine: &mut impl Think<G>,
    position: G,
    opponent: Option<Opponent>,
    clock: Clock<'_>,
    dice: &mut Dice,
) -> Thought<Place> {
    let thought = match opponent {
        Some(opponent) => engine.choose(position, opponent, clock, dice),
        None => engine.weigh(position, clock, dice),
    };
    thought.map(|place| Place::of(position.board(), place))
}
