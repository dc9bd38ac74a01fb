//! A try at one of the classic game's numbered puzzles.

use engine::classic::{Hint, Puzzle};
use rules::{Classic, Round, Rules, Square};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::attempt::{Attempt, Help, Problem, Stage};
use crate::state::{
    links::query::{BadLink, Query, replay},
    review::analysis::Analysis,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbered {
    index: usize,
    /// Some of the solver's moves came in a URL.
    linked: bool,
}

pub type ClassicAttempt = Attempt<Numbered>;

impl Problem for Numbered {
    type Game = Classic;

    fn start(self) -> Round<Classic> {
        Puzzle::all()[self.index].start
    }

    fn is_right(self, position: Classic, spent: usize, square: Square) -> bool {
        Puzzle::all()[self.index].goal.right_moves(position, spent).contains(square)
    }

    fn right_move(self, position: Classic, spent: usize) -> Option<Square> {
        let right = Puzzle::all()[self.index].goal.right_moves(position, spent);
        Hint::candidates(position).map(|hint| hint.square).find(|&square| right.contains(square))
    }

    /// Links and storage hold the solver's moves alone, so the choice among equals must never change.
    fn answer(self, round: Round<Classic>, _: usize) -> Option<Square> {
        Hint::candidates(round.position()).min_by_key(|hint| hint.reason).map(|best| best.square)
    }

    fn length(self) -> Option<usize> {
        Puzzle::all()[self.index].goal.moves_to_win().is_none().then_some(1)
    }
}

impl ClassicAttempt {
    /// Past the last puzzle, `index` wraps around.
    pub fn new(index: usize) -> Self {
        Self::at(Numbered { index: index % Puzzle::all().len(), linked: false })
    }

    /// Reads `puzzle`, which counts from 1, and the solver's own `moves`. `None` if it names no puzzle.
    pub fn from_query(query: Query<'_>) -> Result<Option<Self>, BadLink> {
        let Some(number) = query.number("puzzle", 1..=Puzzle::all().len())? else {
            return Ok(None);
        };
        let moves = query.moves::<Classic>("moves")?;
        Self::after(Numbered { index: number - 1, linked: !moves.is_empty() }, &moves).map(Some)
    }

    /// Plays the solver's `moves`, each with the computer's answer.
    fn after(problem: Numbered, moves: &str) -> Result<Self, BadLink> {
        replay(problem.start().position().board(), Self::at(problem), moves, |attempt, square| {
            attempt.play(square).map(Self::answered)
        })
    }

    /// The attempt to show when a link names `named`: a reload names this puzzle and no moves.
    pub fn or_linked(self, named: Self) -> Self {
        if named == Self::new(self.index()) { self } else { named }
    }

    pub fn index(self) -> usize {
        self.problem.index
    }

    pub fn puzzle(self) -> Puzzle {
        Puzzle::all()[self.index()]
    }

    pub fn earns_progress(self) -> bool {
        self.stage() == Stage::Solved && !self.problem.linked && !self.is_shown()
    }

    /// Just before the solver's wrong move, or else at the puzzle's own position.
    pub fn analysis(self) -> Analysis<Classic> {
        let start = self.puzzle().start;
        let right_moves = if self.has_gone_wrong() { self.solvers_moves().count() - 1 } else { 0 };
        Analysis::of_puzzle(start, self.round()).at(start.len() + 2 * right_moves)
    }

    /// The hint that was asked for, with its reason.
    pub fn reasoned_hint(self) -> Option<Hint> {
        let square = self.hint()?;
        Hint::candidates(self.round().position()).find(|hint| hint.square == square)
    }
}

impl Default for ClassicAttempt {
    fn default() -> Self {
        Self::new(0)
    }
}

/// An attempt in storage, where it passes the same check as one in a URL.
#[derive(Serialize, Deserialize)]
struct StoredAttempt {
    puzzle: u32,
    moves: String,
    linked: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<Help>,
}

impl Serialize for ClassicAttempt {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let moves = self.solvers_moves().map(Square::digit).collect();
        StoredAttempt { puzzle: self.index() as u32 + 1, moves, linked: self.problem.linked, help: self.help }
            .serialize(json)
    }
}

impl<'a> Deserialize<'a> for ClassicAttempt {
    fn deserialize<D: Deserializer<'a>>(json: D) -> Result<Self, D::Error> {
        let StoredAttempt { puzzle, moves, linked, help } = StoredAttempt::deserialize(json)?;
        let index = (puzzle as usize).checked_sub(1).filter(|&index| index < Puzzle::all().len());
        let attempt = index.and_then(|index| Self::after(Numbered { index, linked }, &moves).ok());
        attempt.map(|attempt| attempt.with_help(help)).ok_or_else(|| Error::custom("an impossible attempt"))
    }
}
