//! Solves a small game outright, working back from its endings, and plays it at each level.

use std::{
    collections::{HashMap, VecDeque},
    ops::Range,
};

use rules::{Mark, Move, Outcome, Solvable};

use crate::{
    opponent::{Dice, Opponent, pick},
    prospect::{Prospect, Verdict},
    think::{Candidate, Clock, Think, Thought, Worth},
};

/// What a position is worth to the side to move; greater is better. A draw is 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Value(i8);

impl Value {
    const DRAW: Self = Self(0);
    const WON: Self = Self(i8::MAX);
    const LOST: Self = Self(-i8::MAX);

    fn of(outcome: Outcome, turn: Mark) -> Self {
        match outcome {
            Outcome::Draw => Self::DRAW,
            Outcome::Win(winner) if winner == turn => Self::WON,
            Outcome::Win(_) => Self::LOST,
        }
    }

    /// The worth of the move that leads here, to its player.
    fn a_move_earlier(self) -> Self {
        Self(self.0.signum() - self.0)
    }

    /// Both sides' moves until a win or a loss.
    fn distance(self) -> Option<usize> {
        (self != Self::DRAW).then(|| usize::from(i8::MAX.abs_diff(self.0.abs())))
    }

    /// An end that is further off than `moves` looks like a draw.
    fn within(self, moves: usize) -> Self {
        if self.distance() > Some(moves) { Self::DRAW } else { self }
    }
}

struct Node {
    /// Its value if the round is over, and otherwise a draw.
    ending: Value,
    /// Its part of `Solver::edges`.
    moves: Range<u32>,
}

pub struct Solver<G: Solvable> {
    indexes: HashMap<G::Key, u32>,
    nodes: Vec<Node>,
    /// The node that each move leads to.
    edges: Vec<u32>,
    values: Vec<Value>,
    /// The positions that `values` takes as draws by repetition.
    drawn: Vec<G::Key>,
}

/// How many moves ahead an opponent sees, counting both sides'. The weaker ones err only by that.
fn sight(opponent: Opponent) -> usize {
    match opponent {
        Opponent::Easy => 1,
        Opponent::Casual | Opponent::Rulebook => 2,
        Opponent::Sharp => 6,
        _ => usize::MAX,
    }
}

impl<G: Solvable> Default for Solver<G> {
    /// Lists every position. Going breadth first, it reaches each before any repetition.
    fn default() -> Self {
        let mut queue = VecDeque::from(Mark::BOTH.map(G::start));
        let mut indexes: HashMap<_, _> = queue.iter().map(|start| start.key()).zip(0..).collect();
        let (mut nodes, mut edges) = (Vec::new(), Vec::new());
        while let Some(position) = queue.pop_front() {
            let start = edges.len() as u32;
            for next in position.legal_moves().map(|place| position.after(place)) {
                let unused = indexes.len() as u32;
                edges.push(*indexes.entry(next.key()).or_insert_with(|| {
                    queue.push_back(next);
                    unused
                }));
            }
            let ending =
                position.outcome().map_or(Value::DRAW, |outcome| Value::of(outcome, position.turn()));
            nodes.push(Node { ending, moves: start..edges.len() as u32 });
        }
        let mut solver = Self { indexes, nodes, edges, values: Vec::new(), drawn: Vec::new() };
        solver.evaluate();
        solver
    }
}

impl<G: Solvable> Think<G> for Solver<G> {
    fn choose(&mut self, position: G, opponent: Opponent, _: Clock<'_>, dice: &mut Dice) -> Thought<Move<G>> {
        let Thought { mut candidates, nodes } = self.look_up(position, sight(opponent));
        let equals = candidates.iter().filter(|candidate| candidate.worth == candidates[0].worth).count();
        Thought { candidates: candidates.drain(..).skip(pick(equals, dice)).take(1).collect(), nodes }
    }

    /// Every move, as each is known.
    fn weigh(&mut self, position: G, _: Clock<'_>, _: &mut Dice) -> Thought<Move<G>> {
        self.look_up(position, sight(Opponent::Master))
    }
}

impl<G: Solvable> Solver<G> {
    /// Every move, as it looks from `sight` moves away. A draw has no length.
    fn look_up(&mut self, position: G, sight: usize) -> Thought<Move<G>> {
        let drawn = position.drawn_if_reached();
        if drawn != self.drawn {
            self.drawn = drawn;
            self.evaluate();
        }
        let horizon = sight.min(position.moves_left());
        let value_of = |place| self.values[self.indexes[&position.after(place).key()] as usize];
        let mut moves = Vec::new();
        for place in position.legal_moves() {
            let value = value_of(place).a_move_earlier().within(horizon);
            moves.insert(moves.partition_point(|&(_, other)| other >= value), (place, value));
        }
        let candidate = |&(place, value): &(_, Value)| {
            // Only the winner's moves count, also in Reverse, where the loser makes the last.
            let (verdict, moves) =
                (Verdict::of_sign(value.0), (value.distance().unwrap_or(0) + usize::from(value.0 > 0)) / 2);
            Candidate { place, worth: Worth::Proven(Prospect { verdict, moves }) }
        };
        Thought { candidates: moves.iter().map(candidate).collect(), nodes: moves.len() as u32 }
    }

    /// Finds the wins and losses one move from the end, then two, and so on. The rest are draws.
    ///
    /// A winner always gets nearer the end, so never repeats: only what is at the limit already can draw.
    fn evaluate(&mut self) {
        self.values = self.nodes.iter().map(|node| node.ending).collect();
        let drawn: Vec<_> = self.drawn.iter().map(|key| self.indexes[key] as usize).collect();
        let mut open: Vec<_> = (0..self.nodes.len()).filter(|index| !drawn.contains(index)).collect();
        for distance in 1.. {
            let before = open.len();
            open.retain(|&index| {
                let Range { start, end } = self.nodes[index].moves;
                let next = self.edges[start as usize..end as usize].iter();
                let best = next.map(|&next| self.values[next as usize].a_move_earlier()).max();
                let settled = best.filter(|best| best.distance() == Some(distance));
                settled.map(|value| self.values[index] = value).is_none()
            });
            if open.len() == before {
                break;
            }
        }
    }
}
