//! The wasm of the worker, in which the computer thinks for every game but the classic one.

use engine::{Engines, Line, Opponent, Worth, dice, fixed_work};
use rules::{Grid, Mark, Round, Variant};
use wasm_bindgen::prelude::*;

const READINGS_PER_MS: u32 = 5;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    /// It is told each line of an insight, and then its depth.
    pub type Listener;
    #[wasm_bindgen(method)]
    fn line(this: &Listener, names: &str, value: f32, moves: Option<usize>);
    #[wasm_bindgen(method)]
    fn depth(this: &Listener, depth: usize);
}

/// `client/entry/worker.js` keeps one.
#[wasm_bindgen]
pub struct Thinker {
    engines: Engines,
    /// Those of the last thought.
    pub nodes: u32,
}

/// `browser/thinker.rs` is the other side of it.
#[wasm_bindgen]
pub struct Candidate {
    pub index: usize,
    pub value: f32,
    /// Only where the value is proven.
    pub moves: Option<usize>,
}

#[wasm_bindgen]
impl Thinker {
    /// For one game, with its `weights` if it has any.
    #[wasm_bindgen(constructor)]
    pub fn new(weights: Vec<u8>) -> Self {
        Self { engines: Engines::new(weights), nodes: 0 }
    }

    /// The move of `opponent`, or for none the best few. `moves` are names with spaces between.
    /// The best few take a fixed amount of work, of about `ms` on a laptop, so they are the same on any device.
    pub fn think(
        &mut self,
        setup: &str,
        opener: &str,
        moves: &str,
        opponent: &str,
        ms: f64,
        seed: u32,
    ) -> Vec<Candidate> {
        let start = now();
        let Some(position) = position(setup, opener, moves) else { return Vec::new() };
        let opponent = Opponent::spelled(opponent, Opponent::TEN);
        let clock = || ((now() - start) / ms).min(1.0) as f32;
        let thought = match opponent {
            Some(_) => self.engines.think(position, opponent, &clock, &mut dice(seed.into())),
            None => {
                self.engines.think(position, None, &fixed_work(ms as u32 * READINGS_PER_MS), &mut dice(0))
            }
        };
        self.nodes = thought.nodes;
        let flat = |engine::Candidate { place, worth }| Candidate {
            index: position.index_of(place),
            value: worth.value(),
            moves: proven_moves(worth),
        };
        thought.candidates.into_iter().map(flat).collect()
    }

    /// It returns only when there is nothing more to find, so it is stopped by ending its worker.
    pub fn ponder(&mut self, setup: &str, opener: &str, moves: &str, listener: &Listener) {
        let Some(position) = position(setup, opener, moves) else { return };
        self.engines.ponder(position, &mut dice(0), &mut |insight| {
            for Line { worth, moves } in insight.lines {
                let names: Vec<_> = moves.into_iter().map(|place| position.move_name(place)).collect();
                listener.line(&names.join(" "), worth.value(), proven_moves(worth));
            }
            listener.depth(insight.depth);
            true
        });
    }
}

fn proven_moves(worth: Worth) -> Option<usize> {
    if let Worth::Proven(prospect) = worth { Some(prospect.moves) } else { None }
}

fn position(setup: &str, opener: &str, moves: &str) -> Option<Variant> {
    let opener = Mark::BOTH.into_iter().find(|mark| mark.id() == opener)?;
    Some(Round::of(Variant::from_setup(setup)?, opener).replay(moves.split_terminator(' '))?.position())
}

fn main() {}
