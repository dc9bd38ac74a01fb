//! Puzzles, found in the game tree.

use std::{collections::BTreeSet, sync::LazyLock};

use rules::{
    Classic, Grid, Mark, Round, Rules, Square, Squares,
    symmetry::{SYMMETRIES, turned_index},
};

use super::minimax::value_of;
use crate::prospect::{Prospect, Verdict};

pub const PER_GOAL: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Block,
    WinInTwo,
    AvoidFork,
    WinInThree,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub goal: Goal,
    /// The moves that lead to it; the solver is to move.
    pub start: Round<Classic>,
}

impl Goal {
    pub const EASIEST_FIRST: [Self; 4] = [Self::Block, Self::WinInTwo, Self::AvoidFork, Self::WinInThree];

    /// The solver's moves in which to win, if winning is the goal.
    pub fn moves_to_win(self) -> Option<usize> {
        match self {
            Self::Block | Self::AvoidFork => None,
            Self::WinInTwo => Some(2),
            Self::WinInThree => Some(3),
        }
    }

    /// Every move that meets the goal, once the solver has `spent` moves on it.
    pub fn right_moves(self, position: Classic, spent: usize) -> Squares {
        position.open_squares().filter(|square| match self.moves_to_win() {
            Some(allowed) => {
                let prospect = Prospect::of(position, square);
                prospect.verdict == Verdict::Win && prospect.moves + spent <= allowed
            }
            None => {
                let after = position.after(square);
                after.wins().is_empty() && (self == Self::Block || after.forks().is_empty())
            }
        })
    }

    /// The goal that `position` poses, if some moves meet it and some don't.
    fn posed_by(position: Classic) -> Option<Self> {
        let legal = position.open_squares();
        let best = Prospect::best(position)?;
        let goal = match (best.verdict, best.moves, position.blocks().len()) {
            (Verdict::Win, 2, _) => Self::WinInTwo,
            (Verdict::Win, 3, _) => Self::WinInThree,
            (Verdict::Draw, _, 1) if legal.len() > 2 => Self::Block,
            (Verdict::Draw, _, 0) => Self::AvoidFork,
            _ => return None,
        };
        let right = goal.right_moves(position, 0);
        // A move that meets the goal and still loses would teach the wrong thing.
        let sound = right.into_iter().all(|square| value_of(position, square).verdict() != Verdict::Loss);
        (sound && right != legal).then_some(goal)
    }
}

impl Puzzle {
    /// From easy to hard, `PER_GOAL` for each goal.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(generate);
        &ALL
    }

    /// The puzzles with `goal`, or all, each with its index.
    pub fn with_goal(goal: Option<Goal>) -> impl Iterator<Item = (usize, Self)> {
        let indexed = Self::all().iter().copied().enumerate();
        indexed.filter(move |(_, puzzle)| goal.is_none_or(|goal| puzzle.goal == goal))
    }

    pub fn solver(self) -> Mark {
        self.start.position().turn()
    }

    /// The same however it is turned, and for either mark.
    pub fn id(self) -> u16 {
        shape_id(self.start.position())
    }

    /// Easier where more of the moves are right, then where there are fewer to look at.
    fn difficulty(self) -> (usize, usize) {
        let position = self.start.position();
        let (legal, right) = (position.open_squares(), self.goal.right_moves(position, 0));
        (100 * (legal - right).len() / legal.len(), legal.len())
    }

    /// The same puzzle, turned and for the mark that its place in the list calls for.
    fn varied(self, index: usize) -> Self {
        let opener = if self.solver() == Mark::BOTH[index % 2] { Mark::X } else { Mark::O };
        // Not in step with the marks, so that each mark gets every symmetry.
        let symmetry = (index * 3 + index / SYMMETRIES) % SYMMETRIES;
        let moves = self.start.moves().map(|square| turned(square, symmetry));
        Self {
            start: moves.fold(Round::new(opener), |round, square| round.play(square).unwrap_or(round)),
            ..self
        }
    }
}

fn generate() -> Vec<Puzzle> {
    let found: Vec<_> = (distinct_rounds().into_iter())
        .filter_map(|start| Some(Puzzle { goal: Goal::posed_by(start.position())?, start }))
        .collect();
    let spread = |goal| {
        let mut ranked: Vec<_> = found.iter().copied().filter(|puzzle| puzzle.goal == goal).collect();
        ranked.sort_by_cached_key(|puzzle| puzzle.difficulty());
        (0..PER_GOAL).map(move |place| ranked[place * (ranked.len() - 1) / (PER_GOAL - 1)])
    };
    Goal::EASIEST_FIRST
        .into_iter()
        .flat_map(spread)
        .enumerate()
        .map(|(index, puzzle)| puzzle.varied(index))
        .collect()
}

/// One round for each position, up to symmetry.
fn distinct_rounds() -> Vec<Round<Classic>> {
    let (mut rounds, mut seen, mut next) = (vec![Round::default()], BTreeSet::new(), 0);
    while let Some(&round) = rounds.get(next) {
        let continuations = Squares::ALL.into_iter().filter_map(|square| round.play(square).ok());
        rounds.extend(continuations.filter(|round| seen.insert(shape_id(round.position()))));
        next += 1;
    }
    rounds
}

/// The board as a base-3 number (0 empty, 1 the side to move, 2 the other; the top left is the
/// highest digit), in whichever symmetry makes it least. It is stored, so it must never change.
fn shape_id(position: Classic) -> u16 {
    let digit =
        |square| position.board().mark_on(square).map_or(0, |mark| 1 + u16::from(mark != position.turn()));
    let number = |symmetry| {
        Squares::ALL.into_iter().fold(0, |number, square| number * 3 + digit(turned(square, symmetry)))
    };
    (0..SYMMETRIES).map(number).min().unwrap_or_default()
}

fn turned(square: Square, symmetry: usize) -> Square {
    Square::from_index(turned_index(symmetry, Square::PER_SIDE, square.index())).unwrap_or(square)
}
